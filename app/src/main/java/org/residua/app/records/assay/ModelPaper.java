package org.residua.app.records.assay;

import java.time.Instant;

/**
 * Something that is kept with a model and can be reopened. It never changes; a later one of its
 * kind takes its place.
 *
 * @param contentHash of its figures, as JSON
 * @param pdfHash of its report as it was made, or empty
 */
public record ModelPaper(
    long id,
    long model,
    Kind kind,
    String summary,
    String contentHash,
    String pdfHash,
    String addedBy,
    Instant added) {

  /** Stored records hold these names. */
  public enum Kind {
    /** The cases that it was trained on. */
    TRAINING,
    /** More virtual tubes than training ran. */
    CHECK,
    /** Against the approved model, on patients that neither learnt from. */
    COMPARISON,
    VALIDATION
  }
}
