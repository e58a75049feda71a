package org.residua.fcs;

/** Something that was repaired, assumed or left out while a file was read. */
public record FileWarning(Kind kind, String message) {
  public FileWarning {
    message = BadFileException.oneLine(message);
  }

  /** Whether it stays true of the events when they are written to a new file. */
  boolean lasting() {
    return kind.serious() || kind == Kind.MERGED || kind == Kind.CHANNELS_CORRECTED;
  }

  /** The kinds of repair. */
  public enum Kind {
    DATA_END_OFF_BY_ONE(false),
    OFFSETS_DISAGREE(true),
    DATA_LENGTH_REPAIRED(true),
    EMPTY_KEYWORD_VALUES(false),
    DUPLICATE_KEYWORD(false),
    BIT_WIDTH_ROUNDED(false),
    LOG_SCALE_IGNORED(true),
    OTHER_DATASETS(false),
    DATASET_UNREADABLE(true),
    MATRIX_DECIMAL_COMMAS(false),
    MATRIX_UNUSABLE(true),
    MATRIX_REPLACED(true),
    NOT_FINITE_VALUES(true),
    ALREADY_TRANSFORMED(false),
    ALREADY_COMPENSATED(true),
    COLUMNS_ASSUMED(true),
    CHANNELS_CORRECTED(false),
    MERGED(false),
    SAMPLES_DIFFER(true),
    AMBIGUOUS(true);

    private final boolean serious;

    Kind(boolean serious) {
      this.serious = serious;
    }

    /** Whether it can bear on the result; the others are an instrument's everyday habits. */
    public boolean serious() {
      return serious;
    }
  }
}
