package org.residua.app.records.ledger;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** The automatic result and, beside it, the result after a person's edits. */
public record StoredAnalysis(
    long id,
    @Nullable Long modelId,
    String screeningHash,
    @Nullable String editsHash,
    MrdResult automatic,
    @Nullable MrdResult edited) {

  public MrdResult current() {
    return edited == null ? automatic : edited;
  }

  /** The flag of a failed control. It comes and goes with that control, and not by screening. */
  public List<Flag> controlFlags() {
    return automatic.flags().stream()
        .filter(flag -> flag.kind() == Flag.Kind.CONTROL_FAILED)
        .toList();
  }

  public static StoredAnalysis of(CaseRecord now) {
    StoredAnalysis analysis = now.analysis();
    if (analysis == null) {
      throw new Refusal("case " + now.id() + " has not been screened");
    }
    return analysis;
  }

  public static String summary(MrdResult result) {
    return String.format(
        Locale.ROOT,
        "%s (%d of %d cells)",
        ResultWording.headline(result),
        result.cllCells(),
        result.leukocytes());
  }
}
