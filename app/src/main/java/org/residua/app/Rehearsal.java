package org.residua.app;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.residua.app.cli.Cli;
import org.residua.app.cli.Terminal;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.FcsWriter;

/**
 * Screens a simulated file in the given folder, so that the JDK can record its AOT cache. It runs
 * no network, because the cache cannot be built from a run that loaded the Vector API.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0], "rehearsal.fcs");
    Tube tube = Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(300_000);
    FcsWriter.write(
        tube.withClone(PlantedClone.of(1).withFraction(1e-3)).simulate(1).table(), file);

    // A model with nothing in it is refused, but only after the whole reader has loaded.
    Path model = Path.of(args[0], "empty.residua");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(model))) {
      out.write("{\"residuaModel\":1,\"model\":{}}".getBytes(StandardCharsets.UTF_8));
    }
    run("--help");
    run("screen", file.toString(), "--out", args[0], "--model", model.toString());
    System.exit(run("screen", file.toString(), "--out", args[0]));
  }

  private static int run(String... call) {
    return Cli.run(Terminal.system(), (_, _) -> {}, call);
  }
}
