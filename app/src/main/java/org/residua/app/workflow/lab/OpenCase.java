package org.residua.app.workflow.lab;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TemplateVersion;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.layout.Layout;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;

/**
 * A screened case with its events in memory.
 *
 * @param analysis the stored automatic result, with the stored edits
 * @param diagnostic the accession of the diagnostic sample that guided the search, or empty
 * @param template its gates are in the analysis already
 */
public record OpenCase(
    CaseRecord record,
    Analysis analysis,
    Optional<StoredModel> model,
    Recipe recipe,
    String diagnostic,
    TemplateVersion template) {

  /** The plots that were kept with the case, or else its template's. */
  public Layout layout() {
    return analysis.layout().orElse(template.template().layout());
  }

  /** The same events after a step that left the analysis alone, such as submitting. */
  public OpenCase at(CaseRecord later) {
    if (later.id() == record.id() && !controlFlags(later).equals(controlFlags(record))) {
      // It keeps its old revision, so that nothing more is done to it before it is opened again.
      return this;
    }
    if (later.id() != record.id() || !Objects.equals(later.analysis(), record.analysis())) {
      throw new Refusal("case " + later.id() + " was changed elsewhere; open it again");
    }
    return new OpenCase(later, analysis, model, recipe, diagnostic, template);
  }

  private static List<Flag> controlFlags(CaseRecord of) {
    return Optional.ofNullable(of.analysis()).map(StoredAnalysis::controlFlags).orElse(List.of());
  }
}
