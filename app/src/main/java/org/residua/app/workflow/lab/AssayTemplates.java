package org.residua.app.workflow.lab;

import java.util.List;
import java.util.Optional;
import org.residua.app.records.Store;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TemplateVersion;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.engine.layout.Template;

/** The templates of a case's assay or, for a case without a model, of its panel. */
public final class AssayTemplates {
  private final Store store;

  AssayTemplates(Store store) {
    this.store = store;
  }

  /** The newest first. */
  public List<TemplateVersion> versions(OpenCase open) {
    return store.templates().versions(keyOf(open.record(), open.model()));
  }

  public TemplateVersion save(Session session, OpenCase from, Template template) {
    return store
        .templates()
        .add(session, keyOf(from.record(), from.model()), from.record(), template);
  }

  /** A template that was made before the panel had a model holds until the assay has its own. */
  TemplateVersion of(CaseRecord record, Optional<StoredModel> model) {
    TemplateVersion own = store.templates().of(keyOf(record, model), record.id());
    return own.number() > 0 || model.isEmpty() ? own : of(record, Optional.empty());
  }

  private static String keyOf(CaseRecord record, Optional<StoredModel> model) {
    return model.map(StoredModel::assay).orElse("panel " + record.acquisition().panel());
  }
}
