package org.residua.engine.prepare;

import java.util.Locale;

/**
 * Something about a sample that its reader should know.
 *
 * @param message one or two plain sentences, which never hold the words "not detected"
 */
public record Flag(Kind kind, String message) {
  /** What a flag does to the category. */
  public enum Effect {
    /** Nothing. */
    NOTE,
    /** Review, unless a clear clone was counted. */
    REVIEW,
    /** Review, even if a clone was counted: the count itself is in doubt. */
    DOUBT,
    /** Not evaluable, unless a clear clone was counted. */
    FAILED
  }

  /** The things that are checked. Stored records hold these names. */
  public enum Kind {
    WRONG_PANEL(Effect.FAILED),
    TOO_FEW_MARKERS(Effect.DOUBT),
    CHANNELS_UNCLEAR(Effect.DOUBT),
    OLDER_READING(Effect.DOUBT),
    SCALE_UNCLEAR(Effect.DOUBT),
    NO_MODEL(Effect.DOUBT),
    SIMULATED_MODEL(Effect.REVIEW),
    OTHER_REAGENTS(Effect.NOTE),
    UNCOMPENSATED(Effect.FAILED),
    COMPENSATION_UNKNOWN(Effect.REVIEW),
    COMPENSATION_OFF(Effect.NOTE),
    UNSTABLE_FLOW(Effect.REVIEW),
    FLOW_INTERRUPTED(Effect.NOTE),
    PRE_GATED(Effect.FAILED),
    NO_GRANULOCYTES(Effect.NOTE),
    NO_T_CELLS(Effect.REVIEW),
    CD19_UNPROVEN(Effect.REVIEW),
    LOW_VIABILITY(Effect.REVIEW),
    FAILED_STAIN(Effect.FAILED),
    CD20_HIDDEN(Effect.NOTE),
    POOR_FIT(Effect.REVIEW),
    ABNORMAL_B_CELLS(Effect.REVIEW),
    COUNTED_BY_HAND(Effect.REVIEW),
    LIMIT_UNCHECKED(Effect.REVIEW),
    ATYPICAL_CLONE(Effect.NOTE),
    STRAY_HIGH_SCORES(Effect.REVIEW),
    CLONE_OUTSIDE_GATES(Effect.REVIEW),
    CARRY_OVER(Effect.DOUBT),
    EARLY_EXCESS(Effect.NOTE),
    AFTER_HEAVY_TUBE(Effect.NOTE),
    CONTROL_FAILED(Effect.REVIEW),
    TRAINING_CONTROL(Effect.REVIEW),
    OLD_SAMPLE(Effect.NOTE);

    private final Effect effect;

    Kind(Effect effect) {
      this.effect = effect;
    }

    public Effect effect() {
      return effect;
    }

    /** As in {@code pre-gated}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** A flag whose message is filled in as by {@link String#format}, in no particular locale. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a new dependency.
  public static Flag of(Kind kind, String format, Object... values) {
    return new Flag(kind, String.format(Locale.ROOT, format, values));
  }
}
