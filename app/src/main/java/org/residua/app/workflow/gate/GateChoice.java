package org.residua.app.workflow.gate;

import java.nio.file.Path;
import java.util.Optional;
import org.residua.engine.exchange.GateFile;
import org.residua.engine.gate.Readout;
import org.residua.fcs.EventTable;

/**
 * A file of gates, and which of its trees to use.
 *
 * @param group a group, worksheet or sample whose gates every tube gets; without one, each its own
 */
public record GateChoice(GateFile file, Optional<String> group) {
  public static GateChoice read(Path file) {
    return new GateChoice(GateFile.read(file), Optional.empty());
  }

  /** The gates applied to a tube, as it was read and not yet compensated. */
  public GatedFile apply(EventTable tube) {
    return new GatedFile(
        file,
        group.map(name -> file.forTube(tube, name)).orElseGet(() -> file.forTube(tube)),
        Readout.of(tube));
  }
}
