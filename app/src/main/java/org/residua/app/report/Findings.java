package org.residua.app.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.Acquisition;
import org.residua.app.records.SourceFile;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Gates;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.Expression;
import org.residua.engine.tree.Immunophenotype;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;
import org.residua.fcs.FileWarning;

/** The report's facts below the answer, each a label and its words. */
record Findings(ReportContent content) {
  private static final int MOST_WARNINGS = 8;

  /** What was seen besides the count, and what a person did about it. */
  List<List<String>> seen() {
    List<List<String>> rows = new ArrayList<>();
    MrdResult result = content.result();
    content.warnings().forEach(each -> rows.add(List.of("Identity mismatch", each)));
    add(rows, "Reason for amendment", content.standing().amendment());
    add(rows, "Comment", content.standing().comment());
    Screening screening = content.analysis().screening();
    PopulationTree tree = content.analysis().tree();
    for (Population each : tree.biological()) {
      if (each.role() == PopulationRole.CLL) {
        String label = result.category().detected() ? "CLL phenotype" : "CLL-like cells";
        rows.add(List.of(label, phenotype(tree.phenotype(each))));
      } else if (each.role().abnormal()) {
        boolean confirmed = each.role() == PopulationRole.OTHER_CLONE;
        String what =
            confirmed ? "B-cell clone, not CLL" : "Abnormal B-cell population, not typical of CLL";
        rows.add(
            List.of(
                confirmed ? "Other clone" : "Other population",
                what + ": " + share(each.cells()) + ". " + phenotype(tree.phenotype(each))));
      }
    }
    add(rows, "Limit check", ResultWording.limitCheck(result));
    if (searched()) {
      BitSet normal = tree.events(PopulationRole.NORMAL_B);
      rows.add(
          List.of(
              "Normal B cells",
              normal.isEmpty() ? "None found." : share(normal.cardinality()) + "."));
    }
    List<String> quality =
        Stream.concat(
                result.flags().stream().map(Flag::message),
                screening.sample().table().warnings().stream()
                    .filter(each -> each.kind().serious())
                    .map(FileWarning::message)
                    .limit(MOST_WARNINGS))
            .distinct()
            .toList();
    rows.add(List.of("Quality", quality.isEmpty() ? "No flags." : String.join("\n", quality)));
    rows.add(List.of("Manual changes", changes()));
    return rows;
  }

  /** How the result was reached, and from what. */
  List<List<String>> method() {
    Sample sample = content.analysis().screening().sample();
    MrdResult result = content.result();
    Acquisition run = content.origin().run();
    List<List<String>> rows = new ArrayList<>();
    add(rows, "Markers", String.join(", ", sample.panel().markers()));
    String by = sample.panel().has("CD45") ? "CD45 and scatter" : "scatter";
    rows.add(
        List.of(
            "Denominator",
            "Leukocytes: single cells from stable flow, without debris, by " + by + "."));
    StringJoiner gates =
        new StringJoiner("; ", "", ".").add(ResultWording.count(result.events()) + " events");
    for (Gates.Step step : sample.gates().steps(content.analysis().leukocytes())) {
      gates.add(step.name().toLowerCase(Locale.ROOT) + " " + ResultWording.count(step.kept()));
    }
    rows.add(List.of("Gates", gates.toString()));
    rows.add(
        List.of(
            "Limits",
            "Detection %s cells and quantification %s, over the leukocytes, and neither below %s."
                .formatted(
                    ResultWording.count(result.limits().lodCells()),
                    ResultWording.count(result.limits().lloqCells()),
                    ResultWording.percent(result.limits().validatedLodPercent()))));
    add(rows, "Cytometer", run.cytometer());
    add(rows, "Acquired", Objects.toString(run.time(), "").replace("T00:00", "").replace('T', ' '));
    for (SourceFile source : content.origin().sources()) {
      rows.add(List.of("Source file", source.name() + "\nSHA-256 " + source.hash()));
    }
    rows.addAll(content.origin().model());
    rows.add(List.of("Software", Product.nameAndVersion()));
    return rows;
  }

  private boolean searched() {
    return content.result().category() != Category.NOT_EVALUABLE
        && content.result().flags().stream().noneMatch(flag -> flag.kind() == Flag.Kind.NO_MODEL);
  }

  private static String phenotype(Immunophenotype population) {
    String apart =
        Stream.of(differing(population, 1, "higher "), differing(population, -1, "lower "))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining("; "));
    return population.description()
        + "."
        + (apart.isEmpty() ? "" : "\nAgainst normal B cells: " + apart + ".");
  }

  private static String differing(Immunophenotype population, int sign, String word) {
    List<String> markers =
        population.markers().stream()
            .filter(each -> each.setsApart() && each.shift() * sign > 0)
            .map(Expression::marker)
            .toList();
    return markers.isEmpty() ? "" : word + String.join(", ", markers);
  }

  private String share(int cells) {
    MrdResult result = content.result();
    String count = ResultWording.count(cells) + (cells == 1 ? " cell" : " cells");
    return result.hasDenominator()
        ? count + ", " + ResultWording.share(result, cells) + " of leukocytes"
        : count;
  }

  private String changes() {
    Analysis analysis = content.analysis();
    if (analysis.corrections().isEmpty()) {
      return "None: this is the automatic result.";
    }
    MrdResult automatic = analysis.automatic().result();
    // A positive report must not hold the words of an undetected result, even as history.
    String was =
        automatic.category() == Category.NOT_DETECTED
            ? "below the limit of detection"
            : ResultWording.title(automatic.category());
    return "A person changed the automatic result, which was %s CLL cells among %s leukocytes (%s).%s"
        .formatted(
            ResultWording.count(automatic.cllCells()),
            ResultWording.count(automatic.leukocytes()),
            was,
            content.result().overridden()
                ? " The category was set by hand: " + content.result().overrideReason()
                : "");
  }

  private static void add(List<List<String>> rows, String label, String words) {
    if (!words.isBlank()) {
      rows.add(List.of(label, words));
    }
  }
}
