package org.residua.app.records.signing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Category;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** Whether the tubes of one specimen tell the same story. Their counts are never added. */
record Concordance(SpecimenRecord specimen) {
  /** Two panels that stain one clone rarely differ by more than this factor. */
  private static final double TOLERANCE = 2;

  private static final Set<Flag.Kind> SIGHTINGS =
      Set.of(
          Flag.Kind.ABNORMAL_B_CELLS, Flag.Kind.STRAY_HIGH_SCORES, Flag.Kind.CLONE_OUTSIDE_GATES);

  /** The tube that found most or, among equals, counted most. A clone is never passed over. */
  static CaseRecord mostTelling(List<CaseRecord> tubes) {
    return tubes.stream()
        .max(
            Comparator.<CaseRecord>comparingInt(
                    tube -> tube.result().map(Concordance::weight).orElse(-1))
                .thenComparingInt(tube -> tube.result().map(MrdResult::leukocytes).orElse(0)))
        .orElseThrow();
  }

  List<String> disagreements() {
    MrdResult level = specimen.level().result().orElse(null);
    List<String> found = new ArrayList<>();
    for (CaseRecord tube : specimen.levelFirst().subList(1, specimen.tubes().size())) {
      MrdResult other = tube.result().orElse(null);
      if (level != null && other != null) {
        difference(level, other)
            .ifPresent(words -> found.add(specimen.nameOf(tube) + " " + words + "."));
      }
    }
    return found;
  }

  /** What the signer must settle: a clone that the level hides, or a doubt that goes unanswered. */
  List<String> obstacles(boolean commented) {
    MrdResult level = specimen.level().result().orElse(null);
    List<String> found = new ArrayList<>();
    for (CaseRecord tube : specimen.tubes()) {
      MrdResult other = tube.result().orElse(null);
      if (level == null || other == null || level.category().detected()) {
        continue;
      }
      if (other.category().detected() || (cloneIn(other) && !cloneIn(level))) {
        found.add(
            "case %d shows a clone, so the level cannot come from a tube without one; take it from that tube, or correct or void it"
                .formatted(tube.id()));
      } else if (doubt(other) && level.category().counted() && !cloneIn(level) && !commented) {
        found.add(
            "case %d shows cells that need review; resolve it, or explain it in the comment"
                .formatted(tube.id()));
      }
    }
    return found;
  }

  private static Optional<String> difference(MrdResult level, MrdResult other) {
    boolean both = level.hasDenominator() && other.hasDenominator();
    if (cloneIn(other) && other.hasOtherClone() && !level.hasOtherClone()) {
      String share = ResultWording.share(other, other.otherCloneCells());
      return Optional.of("shows another B-cell clone" + (share.isEmpty() ? "" : ", at " + share));
    }
    if (level.category().detected() && other.category().detected()) {
      return Optional.of(
              "gives " + ResultWording.level(other) + ", which differs by more than twofold")
          .filter(
              _ ->
                  both
                      && (above(level, other.interval().high())
                          || above(other, level.interval().high())));
    }
    // A tube without a model gives no level, but can still show that this one is too low.
    if (level.category().detected() && other.category() == Category.NEEDS_REVIEW) {
      return Optional.of(
              "has more than twice this share of CLL-like cells, though it gives no level")
          .filter(_ -> both && doubt(other) && above(other, level.interval().high()));
    }
    if (cloneIn(other) && level.category() != other.category()) {
      return Optional.of("differs: " + ResultWording.headline(other));
    }
    if (level.category().detected() && other.cllBelowLimit()) {
      return Optional.of(
              "shows no CLL, though its limit of detection is " + ResultWording.lod(other))
          .filter(_ -> both && above(level, other.lodPercent()));
    }
    return Optional.of("shows doubtful cells that the tube of the level does not")
        .filter(_ -> doubt(other) && !cloneIn(level) && !doubt(level));
  }

  /** Beyond both the tolerance and the chance of counting. */
  private static boolean above(MrdResult result, double percent) {
    return result.interval().low() > TOLERANCE * percent;
  }

  private static int weight(MrdResult result) {
    if (cloneIn(result)) {
      return result.category().detected() ? (result.hasDenominator() ? 7 : 6) : 5;
    }
    if (doubt(result)) {
      return 4;
    }
    return result.category().counted() ? 3 : result.category() == Category.NEEDS_REVIEW ? 2 : 1;
  }

  private static boolean cloneIn(MrdResult result) {
    return result.category().detected() || result.category() == Category.OTHER_CLONE;
  }

  /** Something was seen, as against a tube that needs review only for its panel or its run. */
  private static boolean doubt(MrdResult result) {
    return result.category() == Category.NEEDS_REVIEW
        && (result.cllCells() >= Limits.REVIEW_CELLS
            || result.overridden()
            || result.flags().stream().map(Flag::kind).anyMatch(SIGHTINGS::contains));
  }
}
