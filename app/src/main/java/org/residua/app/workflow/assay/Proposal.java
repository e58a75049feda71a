package org.residua.app.workflow.assay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.prepare.Flag;
import org.residua.engine.quality.OddControls;
import org.residua.engine.quality.Staining;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationSummary;

/**
 * What Residua makes of a case as a training file, for a person to confirm.
 *
 * @param seen why, in a sentence
 * @param staining with all of its B cells taken as normal
 * @param signed whether it came in by its signed result
 */
public record Proposal(
    CaseRecord tube,
    TrainingSet.Part part,
    String seen,
    boolean marrow,
    boolean regenerating,
    Staining staining,
    boolean signed) {

  /** A plain clone has this many cells, and this percentage of the leukocytes. */
  private static final int PLAIN_CELLS = 200;

  private static final double PLAIN_PERCENT = 0.1;
  private static final double MARROW_PRECURSORS = 0.003;
  private static final double RETURNING_B_CELLS = 0.3;

  static Proposal of(CaseRecord tube, List<PopulationSummary> populations, Staining staining) {
    MrdResult result =
        tube.result()
            .orElseThrow(() -> new Refusal("case " + tube.id() + " has not been screened"));
    int normalB = cells(populations, each -> each.role() == PopulationRole.NORMAL_B);
    int precursors = cells(populations, each -> each.name().startsWith("B precursors"));
    boolean marrow =
        tube.identity()
            .specimen()
            .map(Specimen.MARROW::equals)
            .orElse(precursors > MARROW_PRECURSORS * result.leukocytes());
    boolean returning =
        !marrow
            && cells(populations, each -> each.name().startsWith("Transitional"))
                > RETURNING_B_CELLS * normalB;
    Sight verdict = verdict(result, staining, marrow, returning);
    return new Proposal(tube, verdict.part(), verdict.seen(), marrow, returning, staining, false);
  }

  private record Sight(TrainingSet.Part part, String seen) {}

  /** With another part. One that is made a control no longer follows its signed result. */
  public Proposal as(TrainingSet.Part other) {
    return new Proposal(
        tube,
        other,
        seen,
        marrow,
        regenerating,
        staining,
        signed && other != TrainingSet.Part.CONTROL);
  }

  Proposal as(TrainingSet.Member member) {
    return new Proposal(tube, member.part(), seen, marrow, regenerating, staining, member.signed());
  }

  public TrainingSet.Member member() {
    return new TrainingSet.Member(tube.id(), part, signed);
  }

  /** What was seen, and then any doubts. */
  public String words(List<Proposal> all) {
    return (seen + " " + String.join(" ", doubts(all))).strip();
  }

  /** What speaks against the part that it has been given, among these proposals. */
  public List<String> doubts(List<Proposal> all) {
    MrdResult result = tube.result().orElseThrow();
    if (part == TrainingSet.Part.LEFT_OUT) {
      return List.of();
    }
    List<String> doubts = new ArrayList<>(fault(result).stream().toList());
    if (part == TrainingSet.Part.KNOWN_CLL) {
      if (result.cllCells() < result.limits().lodCells()) {
        doubts.add("No CLL was found in it. Open it and mark the clone, or leave it out.");
      }
      return doubts;
    }
    if (result.cllCells() >= Limits.REVIEW_CELLS) {
      doubts.add("Its CLL-like cells will be left out.");
    } else if (suspect(result) && part == TrainingSet.Part.CONTROL) {
      doubts.add("Its unusual B cells will be learnt as normal. Open it to check them.");
    }
    if (part == TrainingSet.Part.CONTROL) {
      List<Staining> normal =
          all.stream().filter(each -> each.part().normal()).map(Proposal::staining).toList();
      doubts.addAll(OddControls.of(staining, normal));
    }
    doubts.remove(seen);
    return doubts;
  }

  private static Sight verdict(
      MrdResult result, Staining staining, boolean marrow, boolean returning) {
    Optional<String> fault = fault(result);
    String cll = ResultWording.count(result.cllCells()) + " CLL-like cells";
    if (fault.isPresent()) {
      return new Sight(TrainingSet.Part.LEFT_OUT, fault.get());
    }
    if (result.cllCells() >= PLAIN_CELLS && result.percent() >= PLAIN_PERCENT) {
      return new Sight(
          TrainingSet.Part.KNOWN_CLL,
          "Plain CLL: "
              + cll
              + ", "
              + ResultWording.percent(result.percent())
              + " of the leukocytes.");
    }
    if (result.cllCells() >= Limits.REVIEW_CELLS) {
      return new Sight(
          TrainingSet.Part.LEFT_OUT, cll + ": too few to learn from, too many for a control.");
    }
    if (suspect(result) || result.otherCloneCells() > 0) {
      return new Sight(TrainingSet.Part.LEFT_OUT, "It holds unusual B cells. Open it to see them.");
    }
    if (!marrow && !returning && OddControls.mostlyCd5(staining)) {
      return new Sight(
          TrainingSet.Part.LEFT_OUT, OddControls.of(staining, List.of(staining)).getFirst());
    }
    return new Sight(
        TrainingSet.Part.CONTROL,
        marrow
            ? "Looks like normal marrow."
            : returning
                ? "Looks normal, with B cells returning after therapy."
                : "Looks like normal blood.");
  }

  /** Why nothing should be learnt from a tube. */
  static Optional<String> fault(MrdResult result) {
    return result.flags().stream()
        .filter(
            flag ->
                flag.kind().effect() == Flag.Effect.FAILED
                    || flag.kind() == Flag.Kind.CHANNELS_UNCLEAR
                    || flag.kind() == Flag.Kind.CONTROL_FAILED)
        .map(Flag::message)
        .findFirst();
  }

  private static boolean suspect(MrdResult result) {
    return result.flags().stream().anyMatch(flag -> flag.kind() == Flag.Kind.ABNORMAL_B_CELLS);
  }

  private static int cells(
      List<PopulationSummary> populations, Predicate<PopulationSummary> wanted) {
    return populations.stream().filter(wanted).mapToInt(PopulationSummary::cells).sum();
  }
}
