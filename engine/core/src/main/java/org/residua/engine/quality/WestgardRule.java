package org.residua.engine.quality;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Westgard's rules for one control a run, the gravest first. */
public enum WestgardRule {
  ONE_3S("1-3s", 1, 3, true),
  TWO_2S("2-2s", 2, 2, true),
  /** Between two runs it shows scatter and no loss, so here it only warns. */
  R_4S("R-4s", 2, 2, false),
  FOUR_1S("4-1s", 4, 1, false),
  TEN_X("10x", 10, 0, false),
  ONE_2S("1-2s", 1, 2, false);

  private final String title;
  private final int runs;
  private final int deviations;
  private final boolean rejects;

  WestgardRule(String title, int runs, int deviations, boolean rejects) {
    this.title = title;
    this.runs = runs;
    this.deviations = deviations;
    this.rejects = rejects;
  }

  /** The gravest rule that the last of these runs breaks. Each is given in SDs from the mean. */
  public static Optional<WestgardRule> brokenBy(List<Double> runs) {
    return Arrays.stream(values()).filter(rule -> rule.broken(runs)).findFirst();
  }

  public String title() {
    return title;
  }

  /** Whether it fails the run. If all did, a panel's many charts would fail one run in five. */
  public boolean rejects() {
    return rejects;
  }

  private boolean broken(List<Double> all) {
    if (all.size() < runs) {
      return false;
    }
    List<Double> last = all.subList(all.size() - runs, all.size());
    long above = last.stream().filter(z -> z > deviations).count();
    long below = last.stream().filter(z -> z < -deviations).count();
    return this == R_4S ? above == 1 && below == 1 : above == runs || below == runs;
  }
}
