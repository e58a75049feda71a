package org.residua.app.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.SampleAge;
import org.residua.app.records.identity.Specimen;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Axes;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;

/** What a reader needs to weigh a result. It comes from the cells and the records alone. */
record Remarks(ReportContent.Subject subject) {
  /** B precursors do not circulate, so a marrow with no more than this share looks like blood. */
  private static final double FEWEST_PRECURSORS_PERCENT = 0.05;

  /** Blood has a few immature B cells, which can pass for precursors. Marrow has far more. */
  private static final double FEWEST_OF_NORMAL_B = 0.05;

  List<String> all() {
    ReportTube level = subject.level();
    List<String> all = new ArrayList<>();
    Course.change(
            TrendRow.of(level.result(), subject.identity(), subject.date(), 0, true),
            subject.earlier())
        .ifPresent(all::add);
    subject.disagreements().forEach(each -> all.add("The tubes disagree. " + each));
    marrow().ifPresent(all::add);
    boolean flagged =
        level.result().flags().stream().anyMatch(flag -> flag.kind() == Flag.Kind.OLD_SAMPLE);
    Stream.of(
            days(run()).map(days -> old(days, "run")),
            days(received()).map(days -> old(days, "received")))
        .flatMap(Optional::stream)
        .filter(words -> !flagged && !words.isEmpty())
        .findFirst()
        .ifPresent(all::add);
    all.add(ResultWording.limitCheck(level.result()));
    return all.stream().filter(words -> !words.isEmpty()).toList();
  }

  /** Such as "1 day at receipt, 2 when run"; empty without a day of collection. */
  String age() {
    return Stream.of(
            days(received()).map(days -> span(days) + " at receipt"),
            days(run()).map(days -> span(days) + " when run"))
        .flatMap(Optional::stream)
        .collect(Collectors.joining(", "));
  }

  /** CLL as a percentage of the B cells, where it can be quantified. */
  String ofBCells() {
    MrdResult result = subject.level().result();
    int bCells = subject.level().analysis().tree().events(Population.B_CELLS).cardinality();
    return result.category() == Category.DETECTED && bCells >= result.cllCells()
        ? ResultWording.percent(100.0 * result.cllCells() / bCells)
        : "";
  }

  /** So many of the level tube's cells as a count in the blood; empty if that cannot be known. */
  String perMicrolitre(int cells) {
    Identity who = subject.identity();
    MrdResult result = subject.level().result();
    if (who.whiteCount().isEmpty()
        || !who.specimen().equals(Optional.of(Specimen.BLOOD))
        || !result.quantifies(cells)) {
      return "";
    }
    double count = 1000 * who.whiteCount().getAsDouble() * cells / result.leukocytes();
    return BigDecimal.valueOf(count).round(new MathContext(2)).toPlainString();
  }

  private Optional<String> marrow() {
    if (!subject.identity().specimen().equals(Optional.of(Specimen.MARROW))) {
      return Optional.empty();
    }
    ReportTube tube =
        subject.tubes().stream().filter(Remarks::tellsPrecursors).findFirst().orElse(null);
    Optional<String> unknown =
        Optional.of("Whether this marrow is diluted with blood could not be judged.")
            .filter(_ -> subject.level().result().category().counted());
    if (tube == null) {
      return unknown;
    }
    PopulationTree tree = tube.analysis().tree();
    MrdResult result = tube.result();
    int precursors = tube.normalCells(ReportTube.PRECURSORS);
    int plasma = tube.normalCells(ReportTube.PLASMABLASTS);
    String found =
        "B precursors "
            + ResultWording.share(result, precursors)
            + (plasma == 0
                ? ""
                : ", plasmablasts and plasma cells " + ResultWording.share(result, plasma));
    // A heavy clone crowds everything else out of a true marrow too.
    int others = result.leukocytes() - result.cllCells() - result.otherCloneCells();
    double expected =
        Math.max(
            others * FEWEST_PRECURSORS_PERCENT / 100,
            FEWEST_OF_NORMAL_B * tree.events(PopulationRole.NORMAL_B).cardinality());
    double enough = Math.max(expected, result.limits().lodCells());
    if (precursors > enough) {
      return Optional.of("Marrow cells, of leukocytes: " + found + ".");
    }
    if (precursors + unsorted(tube) > enough) {
      return unknown;
    }
    return Optional.of(
        expected < result.limits().lodCells()
            ? "There are too few normal cells to judge whether this marrow is diluted with blood."
            : "This marrow looks like blood ("
                + found
                + "). Dilution with blood would understate disease; therapy can also remove the"
                + " precursors.");
  }

  /** The search sees only the markers that both the tube and its model have. */
  private static boolean tellsPrecursors(ReportTube tube) {
    Axes axes = tube.analysis().screening().model().map(AssayModel::axes).orElse(null);
    return axes != null
        && axes.supportCall()
        && tube.searched()
        && tube.wellStained()
        && tube.result().hasDenominator()
        && Stream.of(Markers.CD81, Markers.CD38, Markers.CD10)
            .anyMatch(marker -> axes.has(marker) && tube.markers().contains(marker));
  }

  /** B cells that may be precursors: the search gave them no stage, and no person can. */
  private static int unsorted(ReportTube tube) {
    PopulationTree tree = tube.analysis().tree();
    BitSet staged =
        EventSets.union(
            tube.analysis().screening().populations().stream()
                .filter(each -> each.role() == PopulationRole.NORMAL_B)
                .filter(each -> !each.name().equals(FoundPopulation.NORMAL_B))
                .map(FoundPopulation::events));
    return EventSets.without(
            EventSets.either(
                tree.events(PopulationRole.NORMAL_B), tree.events(PopulationRole.SUSPECT)),
            staged)
        .cardinality();
  }

  private Optional<LocalDate> run() {
    return Optional.ofNullable(subject.level().run().time()).map(LocalDateTime::toLocalDate);
  }

  private Optional<LocalDate> received() {
    return subject.identity().date(Field.RECEIVED);
  }

  private Optional<Long> days(Optional<LocalDate> until) {
    return until
        .flatMap(
            end ->
                subject
                    .identity()
                    .date(Field.COLLECTED)
                    .map(day -> day.until(end, ChronoUnit.DAYS)))
        .filter(days -> days >= 0);
  }

  private static String old(long days, String step) {
    return SampleAge.caution(days, step).orElse("");
  }

  private static String span(long days) {
    return days + (days == 1 ? " day" : " days");
  }
}
