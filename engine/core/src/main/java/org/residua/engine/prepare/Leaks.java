package org.residua.engine.prepare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.PanelChannel;

/**
 * Checks compensation on populations that are known to lack some markers.
 *
 * <p>A leak makes a detector rise in step with a dye, and also lifts the whole population off zero
 * by as much. Markers that merely rise together on cells that carry both do only the first. No
 * population can lie below zero, so too much compensation shows in any marker.
 */
public final class Leaks {
  private static final Set<String> NOT_ON_T_CELLS =
      Set.of("CD19", "CD20", "CD22", "CD79b", "CD10", "CD23", "ROR1", "Kappa", "Lambda", "CD14");
  private static final Set<String> NOT_ON_B_CELLS = Set.of("CD3", "CD4", "CD14", "CD16");
  private static final Set<String> NOT_ON_GRANULOCYTES =
      Set.of("CD3", "CD5", "CD19", "CD20", "CD79b", "ROR1", "CD8");

  private static final int LEAST_CELLS = 200;
  private static final int SAMPLED = 1_500;

  /** In model units: a dye from which a leak would show. */
  private static final double BRIGHT = 2;

  /** In model units: a shift that moves negative cells by about twice their own width. */
  private static final double VISIBLE = 0.8;

  private static final double LEAST_ERROR = 0.03;

  private final Signals signals;
  private final List<Leak> found = new ArrayList<>();

  private Leaks(Signals signals) {
    this.signals = signals;
  }

  /** The coefficients that a sample's cells show to be off, the worst first. */
  public static List<Leak> of(Sample sample) {
    return sample.panel().sideScatter().isEmpty() || sample.panel().forwardScatter().isEmpty()
        ? List.of()
        : of(
            new Signals(sample.table(), sample.panel(), sample.scale()),
            sample.gates().leukocytes(),
            sample.lymphocytes());
  }

  static List<Leak> of(Signals signals, BitSet leukocytes, Lymphocytes lymphocytes) {
    if (!signals.scale().linear()) {
      return List.of();
    }
    Leaks leaks = new Leaks(signals);
    int[] rows = Columns.draw(leukocytes, 30_000);
    float[] side = signals.side();
    double myeloid = Lymphocytes.MYELOID_SIDE * lymphocytes.side();
    leaks.check(Columns.filter(rows, lymphocytes.tCells()::get), NOT_ON_T_CELLS);
    leaks.check(Columns.filter(rows, e -> side[e] > 1.5 * myeloid), NOT_ON_GRANULOCYTES);
    double bright = signals.scale().valueOf(BRIGHT);
    signals
        .marker("CD19")
        .map(
            cd19 ->
                Columns.filter(
                    rows,
                    e -> side[e] < myeloid && cd19[e] > bright && !lymphocytes.tCells().get(e)))
        .ifPresent(bCells -> leaks.check(bCells, NOT_ON_B_CELLS));
    List<Leak> worstFirst = new ArrayList<>();
    leaks.found.sort(Comparator.comparingDouble(leak -> -Math.abs(leak.error())));
    for (Leak leak : leaks.found) {
      if (worstFirst.stream()
          .noneMatch(w -> w.from().equals(leak.from()) && w.into().equals(leak.into()))) {
        worstFirst.add(leak);
      }
    }
    return List.copyOf(worstFirst);
  }

  private void check(int[] population, Set<String> lacked) {
    if (population.length < LEAST_CELLS) {
      return;
    }
    int[] cells = Columns.draw(population, SAMPLED);
    List<PanelChannel> stains = signals.panel().markerChannels();
    List<float[]> values =
        stains.stream().map(c -> Columns.pick(signals.table().column(c.index()), cells)).toList();
    double[] medians = values.stream().mapToDouble(Columns::median).toArray();
    int[] dyes =
        Columns.filter(
            Columns.all(stains.size()),
            s ->
                medians[s] > signals.scale().valueOf(BRIGHT)
                    && !lacked.containsAll(stains.get(s).markers()));
    List<float[]> sources = Arrays.stream(dyes).mapToObj(values::get).toList();
    double visible = signals.scale().valueOf(VISIBLE);
    for (int detector = 0; detector < stains.size() && dyes.length > 0; detector++) {
      double offset = medians[detector];
      PanelChannel into = stains.get(detector);
      boolean displaced =
          offset < -visible || (offset > visible && lacked.containsAll(into.markers()));
      TrimmedFit fit = displaced ? TrimmedFit.of(values.get(detector), sources).orElse(null) : null;
      for (int i = 0; fit != null && i < dyes.length; i++) {
        double slope = fit.slopes()[i];
        double shift = slope * medians[dyes[i]];
        boolean explains = shift / offset > 0.3 && Math.abs(shift) > visible;
        if (explains && Math.abs(slope) > Math.max(LEAST_ERROR, 8 * fit.errors()[i])) {
          found.add(new Leak(stains.get(dyes[i]), into, slope));
        }
      }
    }
  }
}
