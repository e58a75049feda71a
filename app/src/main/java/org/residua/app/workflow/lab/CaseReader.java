package org.residua.app.workflow.lab;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.Store;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TemplateVersion;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.AuthoredEdit;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.Gating;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

/** Reads a stored case back: its events, its recipe, its screening and its edits. */
final class CaseReader {
  private final Store store;
  private final Assays assays;

  CaseReader(Store store, Assays assays) {
    this.store = store;
    this.assays = assays;
  }

  OpenCase open(long id, Progress progress) {
    CaseRecord now = store.cases().get(id);
    StoredAnalysis stored = now.analysis();
    if (stored == null) {
      throw new Refusal("case " + id + " has no result. " + now.summary());
    }
    progress.report("Opening the case", 0);
    ScreeningFile file = ScreeningFile.read(store.files().verified(stored.screeningHash()));
    Recipe recipe = file.header().recipe();
    EventTable table =
        file.header().format() == 1
            ? recipe.applyTo(CaseFiles.asFirstReleased(store, now).toList())
            : events(now, recipe);
    progress.report("Opening the case", 0.4);
    Optional<StoredModel> model = Optional.ofNullable(stored.modelId()).map(store.models()::get);
    Screening screening = file.on(Preparation.prepare(table), model.map(assays::load));
    for (Flag flag : stored.controlFlags()) {
      screening = screening.withFlag(flag);
    }

    List<AuthoredEdit> edits = historyOf(stored);
    Analysis analysis =
        Analysis.restored(screening, table, stored.automatic(), edits, now.result().orElseThrow());
    return withTemplate(now, analysis, model, recipe, file.header().diagnostic());
  }

  private OpenCase withTemplate(
      CaseRecord now,
      Analysis plain,
      Optional<StoredModel> model,
      Recipe recipe,
      String diagnostic) {
    TemplateVersion version = new AssayTemplates(store).of(now, model);
    Gating gates = version.template().gatesFor(plain.screening().sample(), plain.readout());
    return new OpenCase(
        now,
        version.number() == 0 ? plain : plain.withTemplate(gates),
        model,
        recipe,
        diagnostic,
        version);
  }

  List<AuthoredEdit> historyOf(@Nullable StoredAnalysis stored) {
    return Optional.ofNullable(stored)
        .map(StoredAnalysis::editsHash)
        .map(store.files()::verified)
        .map(EditsFile::read)
        .orElse(List.of());
  }

  Recipe recipeOf(CaseRecord of) {
    StoredAnalysis stored = of.analysis();
    return stored == null
        ? LabRecipe.of(store, of)
        : ScreeningFile.readHeader(store.files().verified(stored.screeningHash())).recipe();
  }

  EventTable events(CaseRecord of, Recipe recipe) {
    return recipe.applyTo(CaseFiles.of(store, of).toList());
  }
}
