package org.residua.app.records;

import org.jspecify.annotations.Nullable;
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
}
