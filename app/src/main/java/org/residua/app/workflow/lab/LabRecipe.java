package org.residua.app.workflow.lab;

import java.util.List;
import org.residua.app.records.Store;
import org.residua.app.records.assay.DatedMatrix;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.fcs.EventTable;

/** How the lab reads a tube that nobody has corrected: its panel's channels, its day's matrix. */
public final class LabRecipe {
  private LabRecipe() {}

  /** Takes the last saved matrix that covers a case's day and suits its tube, if one does. */
  static Recipe of(Store store, CaseRecord record) {
    Acquisition run = record.acquisition();
    Recipe recipe = Recipe.PLAIN.withChannels(store.channelMaps().of(run.panel()));
    List<DatedMatrix> covering =
        store.matrices().of(run.cytometer()).stream().filter(each -> each.covers(run)).toList();
    if (covering.isEmpty()) {
      return recipe;
    }
    EventTable tube = recipe.applyTo(CaseFiles.of(store, record).toList());
    return covering.stream()
        .filter(each -> each.matrix().objection(tube).isEmpty())
        .findFirst()
        .map(each -> with(recipe, each, tube))
        .orElse(recipe);
  }

  static Recipe with(Recipe recipe, DatedMatrix saved, EventTable tube) {
    return recipe.withMatrix(saved.matrix().on(tube), origin(saved));
  }

  /** Ends the sentence "The compensation matrix was replaced". */
  public static String origin(DatedMatrix saved) {
    return "by " + saved.title();
  }
}
