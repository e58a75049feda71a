package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.phenotype.Opinion;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.prepare.Lymphocytes;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;

/**
 * A tube's peaks as named populations, under two cut-offs.
 *
 * @param groups the largest first, and any that is made of small pieces last
 * @param outsideGates the events that look like CLL, in populations that the gates mostly dropped
 */
public record Decision(List<Group> groups, double outsideGates) {
  /** Fewer cells than this are no population. */
  public static final int LEAST_CELLS = 10;

  /** One that is too doubtful to count needs this many before anyone is asked to look at it. */
  private static final int LEAST_DOUBTFUL = 20;

  /**
   * Two peaks are two clones only if a marker differs by this many model units, a factor of four.
   */
  private static final double ANOTHER_CLONE = 1.4;

  /** With this share of the leukocytes inside the gates, it is shown however much lies outside. */
  private static final double TOO_LARGE_TO_DROP = 0.005;

  /** A search can pick a few cells that look the part out of any junk, so they need higher odds. */
  private static final double PICKED = 1.5;

  /** The same for any number of cells that no valley parts from a larger, uncounted population. */
  private static final double ON_A_SLOPE = 2;

  /** With more junk than this share of the leukocytes, it has that many more chances to pick. */
  private static final double USUAL_JUNK = 0.01;

  public Decision {
    groups = List.copyOf(groups);
  }

  public static Decision of(List<Peak> peaks, Cutoffs cutoffs) {
    List<Group> groups = new ArrayList<>();
    List<Integer> pieces = new ArrayList<>();
    double outside = 0;
    double junk =
        peaks.stream()
            .mapToDouble(
                peak -> peak.gatedShare() * peak.opinion().chance(PopulationRole.ARTEFACT::equals))
            .sum();
    Cutoffs raised =
        new Cutoffs(
            cutoffs.call() + StrictMath.log(Math.max(1, junk / USUAL_JUNK)), cutoffs.review());

    for (int number = 0; number < peaks.size(); number++) {
      Peak peak = peaks.get(number);
      PopulationRole role = roleOf(peak, peaks, raised);
      int home = role.abnormal() ? cloneOf(peak, role, groups) : -1;
      if (home < 0 && role.abnormal() && !standsAlone(peak, role)) {
        outside += role == PopulationRole.CLL && !peak.mostlyGated() ? peak.seen().cells() : 0;
        if (peak.mostlyGated() && peak.likeCll() && peak.gated() >= LEAST_CELLS) {
          pieces.add(number);
        }
        continue;
      }
      String name = nameOf(peak.opinion(), role);
      if (!role.abnormal()) {
        home = groups.stream().map(Group::name).toList().indexOf(name);
      }
      if (home < 0) {
        groups.add(new Group(name, role, List.of(number), List.of(peak)));
      } else {
        groups.set(home, groups.get(home).plus(number, peak));
      }
    }
    if (groups.stream().noneMatch(group -> group.role().abnormal() && group.main().likeCll())) {
      inPieces(pieces, peaks).ifPresent(groups::add);
    }
    return new Decision(groups, outside);
  }

  public List<Group> with(Predicate<PopulationRole> wanted) {
    return groups.stream().filter(group -> wanted.test(group.role())).toList();
  }

  /** The cells of all populations with any of some roles, inside the gates. */
  public double cells(Predicate<PopulationRole> wanted) {
    return with(wanted).stream().mapToDouble(Group::gated).sum();
  }

  /** The disease in a sample known to have it: its largest abnormal population, and any rival. */
  public List<Group> clones() {
    List<Group> abnormal = with(PopulationRole::abnormal);
    double most = abnormal.stream().mapToDouble(Group::gated).max().orElse(0);
    return abnormal.stream()
        .filter(group -> group.gated() >= LEAST_DOUBTFUL)
        .filter(
            group ->
                group.role() != PopulationRole.SUSPECT
                    || group.main().opinion().logOdds(PopulationRole::abnormal)
                        >= Cutoffs.DEFAULT.call())
        .filter(
            group -> group.gated() >= (group.role() == PopulationRole.SUSPECT ? 0.5 : 0.05) * most)
        .toList();
  }

  /** A search can cut a small clone into peaks that are each too small to be shown. */
  private static Optional<Group> inPieces(List<Integer> numbers, List<Peak> peaks) {
    List<Peak> pieces = numbers.stream().map(peaks::get).toList();
    double likely =
        pieces.stream()
            .mapToDouble(piece -> piece.gated() * piece.opinion().chance(PopulationRole::abnormal))
            .sum();
    return Optional.of(new Group(FoundPopulation.SUSPECT, PopulationRole.SUSPECT, numbers, pieces))
        .filter(_ -> likely >= LEAST_DOUBTFUL);
  }

  /** Whether enough of an abnormal peak lies inside the gates to make a population. */
  private static boolean standsAlone(Peak peak, PopulationRole role) {
    if (peak.mostlyGated()) {
      return peak.gated() >= (role == PopulationRole.SUSPECT ? LEAST_DOUBTFUL : LEAST_CELLS);
    }
    // Large or fragile lymphoma cells fail the gates. CLL that does has a flag of its own.

    return peak.gated() >= LEAST_DOUBTFUL
        && (role == PopulationRole.OTHER_CLONE
            || (role == PopulationRole.SUSPECT && peak.gatedShare() >= TOO_LARGE_TO_DROP));
  }

  private static PopulationRole roleOf(Peak peak, List<Peak> peaks, Cutoffs cutoffs) {
    Opinion opinion = peak.opinion();
    double slope =
        peak.seen()
            .highestWay(
                to ->
                    peaks.get(to).opinion().logOdds(PopulationRole.CLL::equals) < cutoffs.call()
                        ? 1
                        : 0);
    double call =
        cutoffs.call()
            + Math.max(peak.gated() < LEAST_DOUBTFUL ? PICKED : 0, ON_A_SLOPE * slope * slope);
    for (PopulationRole clone : List.of(PopulationRole.CLL, PopulationRole.OTHER_CLONE)) {
      if (opinion.logOdds(clone::equals) >= call) {
        return clone;
      }
    }
    return opinion.logOdds(PopulationRole::abnormal) >= cutoffs.review()
        ? PopulationRole.SUSPECT
        : opinion.likeliest(role -> !role.abnormal()).role();
  }

  private static String nameOf(Opinion opinion, PopulationRole role) {
    return role == PopulationRole.SUSPECT
        ? FoundPopulation.SUSPECT
        : opinion.likeliest(role::equals).name();
  }

  /** The larger abnormal population of which a peak is only a part, or -1. */
  private static int cloneOf(Peak peak, PopulationRole role, List<Group> groups) {
    int edgeOf = peak.opinion().edge() > 0.5 ? peak.opinion().edgeOf() : -1;
    return IntStream.range(0, groups.size())
        .filter(
            i ->
                groups.get(i).role() == role
                    || (role == PopulationRole.SUSPECT && groups.get(i).role().abnormal()))
        .filter(
            i ->
                groups.get(i).numbers().contains(edgeOf)
                    || (groups.get(i).role() == role
                        && alike(peak.seen(), groups.get(i).main().seen())))
        .findFirst()
        .orElse(-1);
  }

  /** Whether no marker that either carries is a good deal brighter on one than on the other. */
  private static boolean alike(Sighting one, Sighting other) {
    return IntStream.range(Axes.FIRST_MARKER, one.centre().length)
        .noneMatch(
            axis ->
                Math.abs(
                        Math.max(Lymphocytes.STAINED, one.centre()[axis])
                            - Math.max(Lymphocytes.STAINED, other.centre()[axis]))
                    > ANOTHER_CLONE);
  }
}
