package org.residua.app.report;

import java.util.List;
import java.util.Set;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.ledger.SourceFile;
import org.residua.engine.layout.Layout;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;

/**
 * One tube of a report.
 *
 * @param name such as "Tube 2"
 * @param origin facts for the appendix, each a label and its value
 * @param changes who changed what, and why, in sentences
 */
public record ReportTube(
    String name,
    Analysis analysis,
    Layout layout,
    Acquisition run,
    List<SourceFile> sources,
    List<List<String>> origin,
    List<String> changes) {
  static final String PRECURSORS = "b-precursors";
  static final String PLASMABLASTS = "plasmablasts";

  private static final Set<Flag.Kind> SPOILT =
      Set.of(Flag.Kind.FAILED_STAIN, Flag.Kind.UNCOMPENSATED, Flag.Kind.CHANNELS_UNCLEAR);

  MrdResult result() {
    return analysis.result();
  }

  List<String> markers() {
    return analysis.screening().sample().panel().markers();
  }

  /** The cells of one normal B stage, which may be split over several populations. */
  int normalCells(String stage) {
    return analysis.tree().with(PopulationRole.NORMAL_B).stream()
        .filter(each -> each.id().startsWith(stage))
        .mapToInt(Population::cells)
        .sum();
  }

  /** Whether its markers' levels can be believed. A clear clone is counted even if they cannot. */
  boolean wellStained() {
    return result().flags().stream().map(Flag::kind).noneMatch(SPOILT::contains);
  }

  /** Whether its B cells were sorted into kinds, so that an absence means something. */
  boolean searched() {
    return result().category() != Category.NOT_EVALUABLE
        && result().flags().stream().noneMatch(flag -> flag.kind() == Flag.Kind.NO_MODEL);
  }
}
