package org.residua.app.records.ledger;

import java.util.function.Predicate;
import org.residua.app.records.storage.Change;
import org.residua.engine.prepare.Flag;

/** Sends untouched cases back to be screened, once what they lacked is there. */
public final class Requeue {
  private Requeue() {}

  /** A case that was screened for want of a model, and not touched since, may have one now. */
  public static void withoutModel(Change change) {
    requeue(change, "a.model_id IS NULL", _ -> true, "a model was approved");
  }

  /** One that waited for a question about its panel's channels may have its answer. */
  public static void unclear(Change change, String panel) {
    requeue(
        change,
        "a.automatic LIKE '%" + Flag.Kind.CHANNELS_UNCLEAR + "%'",
        each -> each.acquisition().panel().equals(panel),
        "a channel map was set");
  }

  private static void requeue(
      Change change, String condition, Predicate<CaseRecord> wanted, String why) {
    String untouched = "c.state = 'ANALYSED' AND a.edited IS NULL AND c.analyst = '' AND ";
    for (CaseRecord each : CaseRows.where(change.handle(), untouched + condition)) {
      if (wanted.test(each)) {
        change.run(
            "UPDATE lab_case SET state = 'IMPORTED', analysis_id = NULL WHERE id = ?", each.id());
        change.audit("queued again", each.id(), why);
        CaseRows.revise(change, each.id());
      }
    }
  }
}
