package org.residua.app.report;

import java.util.List;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.ledger.SourceFile;
import org.residua.engine.layout.Layout;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;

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

  MrdResult result() {
    return analysis.result();
  }

  List<String> markers() {
    return analysis.screening().sample().panel().markers();
  }

  /** Whether its B cells were sorted into kinds, so that an absence means something. */
  boolean searched() {
    return result().category() != Category.NOT_EVALUABLE
        && result().flags().stream().noneMatch(flag -> flag.kind() == Flag.Kind.NO_MODEL);
  }
}
