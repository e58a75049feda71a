package org.residua.app.records.assay;

import java.time.Instant;

/** One version of an assay's model. Its file never changes; only its state does. */
public record StoredModel(
    long id,
    String assay,
    int version,
    String hash,
    State state,
    String panel,
    String addedBy,
    Instant added,
    String approvedBy,
    String validation) {

  /** Only an approved model is chosen for new files, and an assay has at most one. */
  public enum State {
    DRAFT,
    APPROVED,
    RETIRED
  }

  /** Such as "ERIC 8-colour v2". */
  public String title() {
    return assay + " v" + version;
  }
}
