package org.residua.app.records;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.MrdResult;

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
}
