package org.residua.fcs;

import java.nio.file.Path;
import java.util.List;

/** A file that can be read in more than one way; {@link ReadOptions} carries the answer. */
public final class AmbiguousFileException extends BadFileException {
  /** What the user has to settle. */
  public enum Question {
    /** Linear intensities or display positions: {@link ReadOptions#withScale}. */
    SCALE,
    /** What each column holds: {@link ReadOptions#withColumnNames}. */
    COLUMNS,
    /** Which of several samples in one file: {@link ReadOptions#withDataset}. */
    DATASET,
    /** Whether 1,234 is a little over one or over a thousand: {@link ReadOptions#withDecimal}. */
    DECIMAL
  }

  private final Question question;
  private final List<String> details;

  AmbiguousFileException(Path file, String reason, Question question, List<String> details) {
    super(file, reason);
    this.question = question;
    this.details = List.copyOf(details);
  }

  /** Whether one answer will do for both files. */
  public boolean sameAs(AmbiguousFileException other) {
    return question == other.question
        && (question == Question.DECIMAL || details.equals(other.details));
  }

  public Question question() {
    return question;
  }

  /**
   * What helps to answer: the likeliest scales as {@link ValueScale#parse} reads them, a suggested
   * name per column, a description per dataset, or a doubtful number.
   */
  public List<String> details() {
    return details;
  }
}
