package org.residua.engine.prepare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.engine.linear.Columns;
import org.residua.fcs.SpilloverStatus;

/** The checks of a gated sample that need no model. */
record Quality(Signals signals, Gates gates, Lymphocytes lymphocytes) {
  private static final int LEAST_T_CELLS = 30;

  /** Without a matrix, a leak above this is taken for raw values. */
  private static final double RAW_LEAK = 0.04;

  /** A stale matrix or a decayed tandem dye leaves less than this, over all pairs together. */
  private static final double FAILED_LEAKS = 0.2;

  /** Specks of dye pass for CD19-positive cells, but in well under this share of the events. */
  private static final double SPECKS = 2.5e-5;

  /** In model units: a cell with a tenth of its brightest dye in a detector has more than spill. */
  private static final double BEYOND_SPILL = 2.3;

  List<Flag> flags(SpilloverStatus matrix) {
    List<Flag> flags = new ArrayList<>();
    int[] tCells = Columns.draw(lymphocytes.tCells(), 4000);
    Stream.of(
            flow(),
            compensation(matrix),
            viability(),
            lineages(tCells),
            cd19().or(() -> cd19Unproven(tCells)),
            cd5(tCells))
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

  private Optional<Flag> compensation(SpilloverStatus matrix) {
    if (matrix.unusable()) {
      return Optional.of(
          Flag.of(
              Flag.Kind.UNCOMPENSATED,
              "The file's spillover matrix cannot be used (%s), so its values are uncompensated.",
              matrix.id().replace('-', ' ')));
    }
    List<Leak> leaks = Leaks.of(signals, gates.leukocytes(), lymphocytes);
    if (leaks.isEmpty()) {
      return Optional.empty();
    }
    String worst = leaks.stream().limit(3).map(Leak::words).collect(Collectors.joining("; "));
    boolean none = matrix == SpilloverStatus.NONE || matrix == SpilloverStatus.IDENTITY;
    if (none && leaks.getFirst().error() > RAW_LEAK) {
      return Optional.of(
          Flag.of(
              Flag.Kind.UNCOMPENSATED,
              "The values look uncompensated (%s), and the file has no matrix to correct it.",
              worst));
    }
    return Optional.of(
        leaks.stream().mapToDouble(leak -> Math.abs(leak.error())).sum() > FAILED_LEAKS
            ? Flag.of(
                Flag.Kind.UNCOMPENSATED,
                "The compensation has failed: %s. Correct the matrix.",
                worst)
            : Flag.of(Flag.Kind.COMPENSATION_OFF, "The compensation is off: %s.", worst));
  }

  private Optional<Flag> viability() {
    double dead = 100 - 100.0 * gates.viable().cardinality() / gates.singlets().cardinality();
    return Optional.of(
            Flag.of(Flag.Kind.LOW_VIABILITY, "The viability dye marks %.0f%% of the cells.", dead))
        .filter(_ -> dead > 40);
  }

  /** Lymphocytes with two other B markers are B cells, and most of those have CD19. */
  private Optional<Flag> cd19() {
    double bright = signals.scale().valueOf(2);
    List<float[]> others =
        Stream.of("CD20", "CD22", "CD79b").map(signals::marker).flatMap(Optional::stream).toList();
    int[] bCells =
        Columns.filter(
            smallCells(),
            e ->
                !lymphocytes.tCells().get(e)
                    && others.stream().filter(c -> c[e] > bright).count()
                        >= Math.clamp(others.size(), 1, 2));
    return signals
        .marker("CD19")
        .filter(_ -> bCells.length >= LEAST_T_CELLS)
        .filter(cd19 -> Columns.quantiles(signals.levels(cd19, bCells), 0.9)[0] < 1)
        .map(_ -> new Flag(Flag.Kind.FAILED_STAIN, "CD19 did not stain the B cells."));
  }

  /**
   * Without CD19 a clone can pass for T cells. Even after anti-CD20 therapy something binds that
   * antibody, if it is there: plasmablasts, a few B cells, or dead cells.
   */
  private Optional<Flag> cd19Unproven(int[] tCells) {
    float[] cd19 = signals.marker("CD19").orElse(null);
    if (cd19 == null) {
      return Optional.empty();
    }
    float[] side = signals.side();
    double myeloid = Lymphocytes.MYELOID_SIDE * lymphocytes.side();
    double bright = signals.scale().valueOf(1.9);
    BitSet singlets = gates.singlets();
    int[] bound = singlets.stream().filter(e -> cd19[e] > bright && side[e] < myeloid).toArray();
    float[] cd5 = signals.marker("CD5").orElse(null);
    if (cd5 != null && tCells.length >= LEAST_T_CELLS) {
      // Most specks sit on T cells, and so does most spill.
      double dim = signals.scale().valueOf(signals.level(cd5, tCells) - 0.7);
      bound = Columns.filter(bound, e -> cd5[e] < dim || cd19[e] > cd5[e]);
    }
    double least = 2 + SPECKS * singlets.cardinality();
    long shown =
        Arrays.stream(bound).filter(e -> beyondSpill(cd19, e)).limit((long) least + 1).count();
    return Optional.of(
            new Flag(
                Flag.Kind.CD19_UNPROVEN,
                "Next to no cell took up CD19, so nothing shows that it was added. Without it, CLL"
                    + " cells can pass for T cells."))
        .filter(_ -> shown <= least);
  }

  private boolean beyondSpill(float[] column, int event) {
    double most = signals.scale().valueOf(signals.scale().apply(column[event]) + BEYOND_SPILL);
    return signals.panel().markerChannels().stream()
        .allMatch(other -> signals.table().column(other.index())[event] < most);
  }

  /** Without CD3 no T cell can be found to show it, so here the evidence is that none was. */
  private Optional<Flag> cd5(int[] tCells) {
    if (tCells.length >= LEAST_T_CELLS) {
      return Optional.empty();
    }
    int[] small = smallCells();
    return signals
        .marker("CD5")
        .filter(_ -> small.length >= 1000)
        .filter(cd5 -> Columns.quantiles(signals.levels(cd5, small), 0.99)[0] < 2)
        .map(_ -> new Flag(Flag.Kind.FAILED_STAIN, "CD5 did not stain any lymphocytes."));
  }

  private int[] smallCells() {
    float[] side = signals.side();
    return Columns.filter(
        Columns.draw(gates.leukocytes(), 20_000),
        e -> side[e] < Lymphocytes.MYELOID_SIDE * lymphocytes.side());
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
