package org.residua.app.records.storage;

/** Something the lab will not or cannot do, in words for the person who asked. Nothing changed. */
public class Refusal extends RuntimeException {
  /** The most characters in a reason, a note or a part of a report. */
  public static final int LONGEST_TEXT = 4000;

  public Refusal(String message) {
    super(message);
  }

  public Refusal(String message, Throwable cause) {
    super(message, cause);
  }

  /** The case changed after it was read, so the change would overwrite someone else's. */
  public static final class Conflict extends Refusal {
    public Conflict(String message) {
      super(message);
    }
  }

  /** The records are out of reach for now. It says nothing of the case that was in hand. */
  public static final class Outage extends Refusal {
    Outage(String message, Throwable cause) {
      super(message, cause);
    }
  }

  /** The text without its outer spaces, unless nothing is left. */
  public static String required(String text, String what) {
    if (text.isBlank()) {
      throw new Refusal(what + " is required");
    }
    return brief(text, what);
  }

  /** The text without its outer spaces, unless it is too long for a report. */
  public static String brief(String text, String what) {
    if (text.length() > LONGEST_TEXT) {
      throw new Refusal(what + " can have at most " + LONGEST_TEXT + " characters");
    }
    return text.strip();
  }
}
