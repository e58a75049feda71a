package org.residua.engine.prepare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.residua.engine.mixture.Columns;
import org.residua.fcs.SpilloverStatus;

/** The checks of a gated sample that need no model. */
record Quality(Signals signals, Gates gates, Lymphocytes lymphocytes) {
  private static final int LEAST_T_CELLS = 30;

  List<Flag> flags(SpilloverStatus matrix) {
    List<Flag> flags = new ArrayList<>();
    int[] tCells = Columns.draw(lymphocytes.tCells(), 4000);
    Stream.of(flow(), compensation(matrix, tCells), viability(), lineages(tCells))
        .flatMap(Optional::stream)
        .forEach(flags::add);
    for (String marker : Lymphocytes.T_MARKERS) {
      boolean failed =
          tCells.length >= LEAST_T_CELLS
              && signals.marker(marker).filter(c -> signals.level(c, tCells) < 0.7).isPresent();
      if (failed) {
        flags.add(Flag.of(Flag.Kind.FAILED_STAIN, "%s did not stain the T cells.", marker));
      }
    }
    return flags;
  }

  private Optional<Flag> flow() {
    double lost = 100 - 100.0 * gates.stable().cardinality() / gates.events();
    if (lost > 30) {
      return Optional.of(
          Flag.of(
              Flag.Kind.UNSTABLE_FLOW,
              "The flow was unstable for %.0f%% of the events. Clean the fluidics and run it"
                  + " again.",
              lost));
    }
    return Optional.of(
            Flag.of(
                Flag.Kind.FLOW_INTERRUPTED,
                "A clog, bubble or pause disturbed %.1f%% of the events, which were left out.",
                lost))
        .filter(_ -> lost >= 0.5);
  }

  private Optional<Flag> compensation(SpilloverStatus matrix, int[] tCells) {
    if (matrix.unusable()) {
      return Optional.of(
          Flag.of(
              Flag.Kind.UNCOMPENSATED,
              "The file's spillover matrix cannot be used (%s), so its values are uncompensated.",
              matrix.id().replace('-', ' ')));
    }
    if (matrix != SpilloverStatus.NONE && matrix != SpilloverStatus.IDENTITY) {
      return Optional.empty();
    }
    return Spill.worst(signals, tCells)
        .map(
            spill ->
                Flag.of(
                    Flag.Kind.UNCOMPENSATED,
                    "The values look uncompensated (%s), and the file has no matrix to correct it.",
                    spill));
  }

  private Optional<Flag> viability() {
    double dead = 100 - 100.0 * gates.viable().cardinality() / gates.singlets().cardinality();
    return Optional.of(
            Flag.of(Flag.Kind.LOW_VIABILITY, "The viability dye marks %.0f%% of the cells.", dead))
        .filter(_ -> dead > 40);
  }

  /** Even the most heavily involved blood holds some T cells or granulocytes. */
  private Optional<Flag> lineages(int[] tCells) {
    float[] cd19 = signals.marker("CD19").orElse(null);
    int[] rows = Columns.draw(gates.leukocytes(), 20_000);
    double stained = signals.scale().valueOf(1);
    if (cd19 != null && Columns.filter(rows, e -> cd19[e] > stained).length > 0.985 * rows.length) {
      return Optional.of(
          new Flag(
              Flag.Kind.PRE_GATED,
              "Nearly every event is CD19-positive, so the file seems pre-gated and has no"
                  + " leukocyte count. Use the ungated file."));
    }
    return Optional.of(
            new Flag(
                Flag.Kind.NO_T_CELLS,
                "No T cells were found, so nothing shows that the staining worked."))
        .filter(_ -> tCells.length < LEAST_T_CELLS);
  }
}
