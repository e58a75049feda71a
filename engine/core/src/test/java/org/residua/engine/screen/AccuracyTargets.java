package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.residua.engine.result.Category;

/**
 * What screening must reach on any simulator. Each check first prints the figures that it judges.
 * Where docs/accuracy.md states a missed target, its test passes in the figure reached, so that
 * none gets worse unseen.
 */
final class AccuracyTargets {
  private AccuracyTargets() {}

  /** From 0.01% up. */
  static void typical(List<Readback> tubes, double leastF1) {
    report("typical", tubes, tube -> !tube.counted());
    double f1 = Readback.median(tubes, tube -> tube.calls().f1());
    print(
        "median F1 %.3f, %d counted within 0.15 log10",
        f1, tubes.stream().filter(Readback::counted).count());
    assertThat(tubes).noneMatch(Readback::negative);
    assertThat(Readback.share(tubes, Readback::counted)).isGreaterThanOrEqualTo(0.98);
    assertThat(f1).isGreaterThanOrEqualTo(leastF1);
  }

  static void atypical(List<Readback> tubes) {
    report("atypical", tubes, Readback::negative);
    assertThat(tubes).noneMatch(Readback::negative);
    assertThat(Readback.share(tubes, Readback::detected)).isGreaterThanOrEqualTo(0.8);
  }

  /** Takes the share of them that may read as negative. */
  static void lymphomas(String name, List<Readback> tubes, double mostNegative) {
    report(name, tubes, tube -> tube.negative() || tube.plainlyCll());
    assertThat(tubes).noneMatch(Readback::plainlyCll);
    assertThat(Readback.share(tubes, Readback::negative)).isLessThanOrEqualTo(mostNegative);
  }

  static void clear(List<Readback> tubes, double mostReviewed) {
    double reaching =
        Readback.share(
            tubes.stream().filter(Readback::negative).toList(),
            tube -> tube.result().lodPercent() <= 0.01);
    print(
        "worst leukocytes %.3f; %.3f of the negatives reach 0.01%%",
        Readback.most(tubes, Readback::leukocyteError), reaching);
    cleared("clear", tubes, mostReviewed);
    assertThat(tubes).allMatch(tube -> tube.leukocyteError() <= 0.05);
    assertThat(Readback.share(tubes, tube -> tube.result().category() == Category.NOT_DETECTED))
        .isGreaterThanOrEqualTo(0.9);
  }

  static void cleared(String name, List<Readback> tubes, double mostReviewed) {
    report(name, tubes, tube -> !tube.negative());
    assertThat(tubes).noneMatch(Readback::detected);
    assertThat(Readback.share(tubes, tube -> !tube.negative())).isLessThanOrEqualTo(mostReviewed);
  }

  /** No negative may print a limit that its planted clone lies above. */
  static void limitHolds(String name, List<Readback> tubes) {
    report(name, tubes, Readback::negative);
    assertThat(tubes)
        .noneMatch(
            tube ->
                tube.negative()
                    && 100.0 * tube.planted() / tube.leukocytes() >= tube.result().lodPercent());
  }

  /** Prints the categories, and each tube that is worth a look. */
  static void report(String name, List<Readback> tubes, Predicate<Readback> odd) {
    print(
        "%s: %s",
        name,
        tubes.stream()
            .collect(
                Collectors.groupingBy(
                    t -> t.result().category().id(), TreeMap::new, Collectors.counting())));
    tubes.stream().filter(odd).forEach(tube -> print("  %s", tube));
  }

  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
