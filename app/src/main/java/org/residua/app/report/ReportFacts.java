package org.residua.app.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.signing.Interpretation;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Gates;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.fcs.FileWarning;

/** The report's facts below the answer, each a label and its words. */
record ReportFacts(ReportContent content) {
  static final List<String> TUBE_HEADER =
      List.of("Tube", "Markers", "Leukocytes", "Result", "B cells' kappa:lambda");

  private static final int MOST_WARNINGS = 8;

  /** What a clinician must read: it follows the answer. */
  List<List<String>> interpretation() {
    List<List<String>> rows = new ArrayList<>();
    content.warnings().forEach(each -> rows.add(List.of("Identity mismatch", each)));
    add(rows, "Reason for amendment", content.standing().amendment());
    add(rows, "Previous version", content.words().replaces());
    for (Interpretation.Part part : Interpretation.Part.values()) {
      add(rows, part.title(), content.words().of(part));
    }
    add(rows, "Note", String.join("\n", content.words().remarks()));
    // The answer already gives the gravest flag of a tube that has no count.
    String told = ResultWording.detail(content.result());
    add(
        rows,
        "Quality",
        lines(flags(content.subject().level()).filter(each -> !told.contains(each))));
    return rows;
  }

  /** One row for each tube, under {@link #TUBE_HEADER}. */
  List<List<String>> tubes() {
    boolean signed = content.standing().version() > 0;
    return inOrder()
        .map(
            tube ->
                List.of(
                    tube.name()
                        + (tube.name().equals(content.subject().level().name())
                            ? " (the level)"
                            : ""),
                    String.join(", ", tube.markers()),
                    tube.result().hasDenominator()
                        ? ResultWording.count(tube.result().leukocytes())
                        : "",
                    TrendRow.words(tube.result(), signed),
                    PopulationRows.ratioOfBCells(tube)))
        .toList();
  }

  /** How the result was reached, and what people did to it. */
  List<List<String>> method() {
    List<List<String>> rows = new ArrayList<>();
    ReportTube level = content.subject().level();
    if (content.tubes().size() == 1) {
      add(rows, "Markers", String.join(", ", level.markers()));
    }
    String by = level.markers().contains("CD45") ? "CD45 and scatter" : "scatter";
    add(rows, "Leukocytes", "Single cells from stable flow, without debris, by " + by + ".");
    Limits limits = content.result().limits();
    add(
        rows,
        "Limits",
        "Detection (LOD) takes %s cells and quantification (LLOQ) %s. Neither is given as below %s."
            .formatted(
                ResultWording.count(limits.lodCells()),
                ResultWording.count(limits.lloqCells()),
                ResultWording.percent(limits.validatedLodPercent())));
    add(rows, "Sample age", new Remarks(content.subject()).age());
    String others =
        lines(
            content.tubes().stream()
                .skip(1)
                .flatMap(tube -> flags(tube).map(each -> content.subject().about(tube, each))));
    add(
        rows,
        "Quality",
        others.isEmpty() && flags(level).findAny().isEmpty() ? "No flags." : others);
    String changes =
        lines(
            inOrder()
                .flatMap(tube -> changes(tube).map(each -> content.subject().about(tube, each))));
    add(
        rows,
        "Manual changes",
        changes.isEmpty() ? "None: this is the automatic result." : changes);
    return rows;
  }

  /** What lets the laboratory trace the result. */
  List<List<String>> appendix() {
    List<List<String>> rows = new ArrayList<>();
    add(rows, "Events", each(ReportFacts::gates));
    add(rows, "Cytometer", each(tube -> tube.run().cytometer()));
    add(
        rows,
        "Acquired",
        each(
            tube ->
                Objects.toString(tube.run().time(), "").replace("T00:00", "").replace('T', ' ')));
    add(rows, "Source file", each(tube -> lines(tube.sources().stream().map(ReportFacts::source))));
    content.tubes().stream()
        .flatMap(tube -> tube.origin().stream())
        .map(List::getFirst)
        .distinct()
        .forEach(
            label ->
                add(
                    rows,
                    label,
                    each(
                        tube ->
                            lines(
                                tube.origin().stream()
                                    .filter(row -> row.getFirst().equals(label))
                                    .map(List::getLast)))));
    add(rows, "Software", Product.nameAndVersion());
    return rows;
  }

  /** A fact of every tube, said once if they share it. */
  private String each(Function<ReportTube, String> fact) {
    if (content.tubes().stream().map(fact).distinct().count() == 1) {
      return fact.apply(content.subject().level());
    }
    return lines(
        inOrder()
            .filter(tube -> !fact.apply(tube).isEmpty())
            .map(tube -> content.subject().about(tube, fact.apply(tube))));
  }

  private Stream<ReportTube> inOrder() {
    return content.tubes().stream()
        .sorted(
            Comparator.comparingInt((ReportTube tube) -> tube.name().length())
                .thenComparing(ReportTube::name));
  }

  private static String source(SourceFile file) {
    return file.name() + "\nSHA-256 " + file.hash();
  }

  private static String gates(ReportTube tube) {
    Sample sample = tube.analysis().screening().sample();
    StringJoiner gates =
        new StringJoiner("; ", "", ".")
            .add(ResultWording.count(tube.result().events()) + " acquired");
    for (Gates.Step step : sample.gates().steps(tube.analysis().leukocytes())) {
      gates.add(
          step.name().toLowerCase(Locale.ROOT)
              + " "
              + (step.whyNot().isEmpty()
                  ? ResultWording.count(step.kept())
                  : "(" + step.whyNot().replace("Not ", "not ") + ")"));
    }
    return gates.toString();
  }

  private static Stream<String> flags(ReportTube tube) {
    return Stream.concat(
            tube.result().flags().stream().map(Flag::message),
            tube.analysis().screening().sample().table().warnings().stream()
                .filter(each -> each.kind().serious())
                .map(FileWarning::message)
                .limit(MOST_WARNINGS))
        .distinct();
  }

  private static Stream<String> changes(ReportTube tube) {
    Analysis analysis = tube.analysis();
    if (analysis.corrections().isEmpty()) {
      return tube.changes().stream();
    }
    MrdResult automatic = analysis.automatic().result();
    String was =
        "A person changed the automatic result, which was %s CLL cells among %s leukocytes (%s)."
            .formatted(
                ResultWording.count(automatic.cllCells()),
                ResultWording.count(automatic.leukocytes()),
                TrendRow.words(automatic, false));
    return Stream.concat(Stream.of(was), tube.changes().stream());
  }

  private static String lines(Stream<String> sentences) {
    return sentences.collect(Collectors.joining("\n"));
  }

  private static void add(List<List<String>> rows, String label, String words) {
    if (!words.isBlank()) {
      rows.add(List.of(label, words));
    }
  }
}
