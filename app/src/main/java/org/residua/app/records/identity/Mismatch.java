package org.residua.app.records.identity;

/**
 * A doubt about whose sample a case is, or about its dates. It blocks signing.
 *
 * @param key what is in doubt, by which an overruling finds it again
 */
public record Mismatch(Reach reach, String key, String words) {
  /** How far a reviewer's overruling reaches. */
  public enum Reach {
    /** It cannot be true, so it must be corrected. */
    NONE,
    CASE,
    /** It is about patients, so it is settled once for all their cases. */
    LAB
  }

  public String keyFor(long caseId) {
    return reach == Reach.LAB ? key : "case " + caseId + " " + key;
  }
}
