package org.residua.engine.quality;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.residua.engine.linear.Columns;

/**
 * One marker under a new reagent lot against the lot before it.
 *
 * @param level the new runs' median level over the old runs'
 * @param separation the same for the stain index; NaN where there is none
 */
public record LotComparison(
    String marker, int oldRuns, int newRuns, double level, double separation) {

  /** A lot that stains within this factor of the old one, either way, is called alike. */
  public static final double ALIKE = 4 / 3.0;

  /** For each marker that runs on both sides show. */
  public static List<LotComparison> of(List<Staining> before, List<Staining> after) {
    return after.stream()
        .flatMap(run -> run.stains().stream())
        .filter(stain -> stain.carrier().steady())
        .map(MarkerStain::marker)
        .distinct()
        .map(marker -> of(marker, stains(before, marker), stains(after, marker)))
        .filter(each -> each.oldRuns > 0)
        .toList();
  }

  public boolean alike() {
    return level <= ALIKE && level >= 1 / ALIKE;
  }

  /** Such as "CD19 at 52% of the old lot, separation at 55% (2 runs against 20)". */
  public String words() {
    return String.format(
        Locale.ROOT,
        "%s at %.0f%% of the old lot%s (%d %s against %d)",
        marker,
        100 * level,
        Double.isNaN(separation)
            ? ""
            : String.format(Locale.ROOT, ", separation at %.0f%%", 100 * separation),
        newRuns,
        newRuns == 1 ? "run" : "runs",
        oldRuns);
  }

  private static LotComparison of(String marker, List<MarkerStain> old, List<MarkerStain> fresh) {
    return new LotComparison(
        marker,
        old.size(),
        fresh.size(),
        median(fresh, MarkerStain::level) / median(old, MarkerStain::level),
        median(fresh, MarkerStain::separation) / median(old, MarkerStain::separation));
  }

  private static List<MarkerStain> stains(List<Staining> runs, String marker) {
    return runs.stream().flatMap(run -> run.of(marker).stream()).toList();
  }

  private static double median(List<MarkerStain> stains, ToDoubleFunction<MarkerStain> measure) {
    return Columns.median(stains.stream().mapToDouble(measure).filter(v -> v > 0).toArray());
  }
}
