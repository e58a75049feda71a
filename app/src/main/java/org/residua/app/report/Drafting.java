package org.residua.app.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.signing.Narrative;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.tree.Expression;
import org.residua.engine.tree.Immunophenotype;
import org.residua.engine.tree.LightChains;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;

/**
 * The words that a specimen's populations suggest. What a reviewer can change holds no figure, so
 * that every figure in a report comes from the cells.
 */
public final class Drafting {
  private final ReportContent.Subject subject;
  private final ReportTube level;
  private final MrdResult result;

  private Drafting(ReportContent.Subject subject) {
    this.subject = subject;
    level = subject.level();
    result = level.result();
  }

  /** The text is what the previous version said, or empty. */
  public static Narrative of(ReportContent.Subject subject, String replaces) {
    Drafting draft = new Drafting(subject);
    Remarks remarks = new Remarks(subject);
    boolean measured = draft.result.category() == Category.DETECTED;
    return new Narrative(
        draft.phenotype(),
        draft.findings(),
        draft.comment(),
        remarks.all(),
        remarks.ofBCells(),
        measured ? remarks.perMicrolitre(draft.result.cllCells()) : "",
        replaces);
  }

  private String phenotype() {
    List<String> lines = new ArrayList<>();
    List<Population> cll = clones(level, PopulationRole.CLL);
    // With one clone in each, the tubes can only be showing the same cells.
    boolean joined = cll.size() == 1 && result.category().detected();
    for (ReportTube tube : subject.tubes()) {
      PopulationTree tree = tube.analysis().tree();
      boolean own = tube.name().equals(level.name());
      if (!own && !tube.wellStained()) {
        continue;
      }
      for (Population each : clones(tube, PopulationRole.CLL)) {
        String name = tube.result().category().detected() ? each.name() : "CLL-like cells";
        if (own) {
          lines.add(
              name
                  + ": "
                  + told(joined ? withOtherTubes(tree.phenotype(each)) : tree.phenotype(each)));
        } else if (!joined || !showsOneClone(tube)) {
          lines.add(name + " in " + lower(tube.name()) + ": " + told(tree.phenotype(each)));
        }
      }
      Stream.of(PopulationRole.OTHER_CLONE, PopulationRole.SUSPECT)
          .flatMap(role -> clones(tube, role).stream())
          .forEach(
              each ->
                  lines.add(
                      each.name()
                          + (own ? "" : " in " + lower(tube.name()))
                          + ": "
                          + told(tree.phenotype(each))));
    }
    return String.join("\n", lines);
  }

  /** The level tube's word stands where two tubes share a marker. */
  private Immunophenotype withOtherTubes(Immunophenotype first) {
    Map<String, Expression> markers = new LinkedHashMap<>();
    LightChains chains = LightChains.UNKNOWN;
    Stream<Immunophenotype> others =
        subject.tubes().stream()
            .skip(1)
            .filter(tube -> tube.wellStained() && showsOneClone(tube))
            .map(
                tube ->
                    tube.analysis().tree().phenotype(clones(tube, PopulationRole.CLL).getFirst()));
    for (Immunophenotype each : Stream.concat(Stream.of(first), others).toList()) {
      each.markers().forEach(marker -> markers.putIfAbsent(marker.marker(), marker));
      chains = chains == LightChains.UNKNOWN ? each.lightChains() : chains;
    }
    return new Immunophenotype(List.copyOf(markers.values()), chains);
  }

  private String findings() {
    boolean suspect = !clones(level, PopulationRole.SUSPECT).isEmpty();
    String seen =
        switch (result.category()) {
          case DETECTED -> "There is a population of B cells with the phenotype of CLL.";
          case DETECTED_BELOW_LLOQ ->
              "There is a small but distinct population of B cells with the phenotype of CLL.";
          case NOT_DETECTED -> "No B-cell population has the phenotype of CLL.";
          case INSUFFICIENT_CELLS ->
              "No CLL population is seen among the few cells that were acquired.";
          case OTHER_CLONE -> "There is a B-cell clone whose phenotype is not that of CLL.";
          case NEEDS_REVIEW -> "The cells neither show nor exclude CLL.";
          case NOT_EVALUABLE -> "";
        };
    return Stream.of(
            seen,
            result.category().detected() && result.hasOtherClone()
                ? "A second B-cell clone has another phenotype."
                : "",
            suspect ? "There is an abnormal B-cell population, not typical of CLL." : "",
            normalBCells())
        .filter(words -> !words.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private String normalBCells() {
    if (!level.searched()) {
      return "";
    }
    int cells = level.analysis().tree().events(PopulationRole.NORMAL_B).cardinality();
    // Plasmablasts outlast anti-CD20 therapy, so alone they do not mean that B cells are back.
    if (cells - level.normalCells(ReportTube.PLASMABLASTS) >= result.limits().lodCells()) {
      return "Normal B cells are present.";
    }
    if (cells >= result.limits().lodCells()) {
      return "Apart from plasmablasts, almost no normal B cells are seen.";
    }
    return cells == 0 ? "No normal B cells are seen." : "Almost no normal B cells are seen.";
  }

  private String comment() {
    return switch (result.category()) {
      case INSUFFICIENT_CELLS -> "A sample with more cells is needed to assess residual disease.";
      case OTHER_CLONE ->
          "This panel cannot classify the clone. Correlate it with morphology and a lymphoma"
              + " panel.";
      case NOT_EVALUABLE -> "Residual disease cannot be assessed from this run.";
      case DETECTED, DETECTED_BELOW_LLOQ, NOT_DETECTED, NEEDS_REVIEW -> "";
    };
  }

  private static boolean showsOneClone(ReportTube tube) {
    return tube.result().category().detected() && clones(tube, PopulationRole.CLL).size() == 1;
  }

  /** A few stray cells under a negative have no phenotype worth printing. */
  private static List<Population> clones(ReportTube tube, PopulationRole role) {
    boolean excluded = role == PopulationRole.CLL && tube.result().cllBelowLimit();
    return excluded ? List.of() : tube.analysis().tree().with(role);
  }

  private static String told(Immunophenotype clone) {
    String apart =
        Stream.of(differing(clone, 1, "higher "), differing(clone, -1, "lower "))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining("; "));
    return clone.description()
        + "."
        + (apart.isEmpty() ? "" : " Against normal B cells: " + apart + ".");
  }

  private static String differing(Immunophenotype clone, int sign, String word) {
    List<String> markers =
        clone.markers().stream()
            .filter(each -> each.setsApart() && each.shift() * sign > 0)
            .map(Expression::marker)
            .toList();
    return markers.isEmpty() ? "" : word + String.join(", ", markers);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
