package org.residua.app.workflow.assay;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;

/**
 * A retrained draft against the model that it would replace, on signed cases of patients that
 * neither learnt from. Both screened each case anew.
 *
 * @param notes what a reader should know about the training
 */
public record Rematch(String rival, int signedLearnt, List<Bout> cases, List<String> notes) {

  /** One case: as it was signed, and the automatic result of each model. */
  public record Bout(long caseId, MrdResult signed, MrdResult rival, MrdResult draft) {}

  /** What one model made of the cases. */
  public record Score(int reviews, int misses, int falseAlarms) {}

  public Score score(Function<Bout, MrdResult> model) {
    return new Score(
        count(bout -> model.apply(bout).category() == Category.NEEDS_REVIEW),
        count(bout -> !negative(bout.signed()) && negative(model.apply(bout))),
        count(bout -> negative(bout.signed()) && model.apply(bout).category().detected()));
  }

  /** Whether the draft misses a case that its rival does not, or raises more false alarms. */
  public boolean worse() {
    return count(
                bout ->
                    !negative(bout.signed()) && negative(bout.draft()) && !negative(bout.rival()))
            > 0
        || score(Bout::draft).falseAlarms() > score(Bout::rival).falseAlarms();
  }

  public String summary() {
    String learnt =
        "It learnt from %d signed %s. "
            .formatted(signedLearnt, signedLearnt == 1 ? "case" : "cases");
    if (cases.isEmpty()) {
      return learnt
          + "No other patient has a signed case, so it could not be compared with "
          + rival
          + ".";
    }
    Score old = score(Bout::rival);
    Score fresh = score(Bout::draft);
    return learnt
        + "On %d signed %s of other patients, it sends %d to review, misses %d and falsely detects %d; %s sends %d, misses %d and falsely detects %d."
            .formatted(
                cases.size(),
                cases.size() == 1 ? "case" : "cases",
                fresh.reviews(),
                fresh.misses(),
                fresh.falseAlarms(),
                rival,
                old.reviews(),
                old.misses(),
                old.falseAlarms());
  }

  static boolean negative(MrdResult result) {
    return result.category() == Category.NOT_DETECTED
        || result.category() == Category.INSUFFICIENT_CELLS;
  }

  private int count(Predicate<Bout> test) {
    return (int) cases.stream().filter(test).count();
  }
}
