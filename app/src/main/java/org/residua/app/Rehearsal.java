package org.residua.app;

import java.nio.file.Path;
import org.residua.app.cli.Cli;
import org.residua.app.cli.Terminal;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.FcsWriter;

/**
 * Screens a simulated file in the given folder, so that the JDK can record its AOT cache. It uses
 * no model, because the cache cannot be built from a run that loaded the Vector API.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) {
    Path file = Path.of(args[0], "rehearsal.fcs");
    Tube tube = Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(300_000);
    FcsWriter.write(
        tube.withClone(PlantedClone.of(1).withFraction(1e-3)).simulate(1).table(), file);
    System.exit(
        Cli.run(Terminal.system(), (_, _) -> {}, "screen", file.toString(), "--out", args[0]));
  }
}
