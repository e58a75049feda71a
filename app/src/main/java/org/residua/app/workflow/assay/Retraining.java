package org.residua.app.workflow.assay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.work.Progress;

/** Makes a draft that also learns from an assay's signed cases. It never approves it. */
public record Retraining(Lab lab) {
  /** The newest cases of an assay that are looked at. */
  static final int MOST_READ = 2000;

  private static final int MOST_NEGATIVES = 40;
  private static final int MOST_POSITIVES = 20;
  private static final int MOST_COMPARED = 40;

  /** One patient in so many is kept back, to compare the models on. */
  private static final int KEPT_BACK = 4;

  /** What a signed case can teach. */
  static TrainingSet.Part partOf(CaseRecord tube) {
    MrdResult result = tube.result().orElse(null);
    if (result == null || !usable(tube)) {
      return TrainingSet.Part.LEFT_OUT;
    }
    if (Rematch.negative(result)) {
      return TrainingSet.Part.SIGNED_NEGATIVE;
    }
    return result.category() == Category.DETECTED
        ? TrainingSet.Part.KNOWN_CLL
        : TrainingSet.Part.LEFT_OUT;
  }

  /**
   * Trains the draft, and keeps its comparison with it.
   *
   * @param trainingFiles where to look for the first training files, if the lab lacks them
   */
  public StoredModel run(
      Session person, String assay, List<Path> trainingFiles, TrainingRun run, Progress progress) {
    Session session = person.unattended();
    StoredModel base = baseOf(assay);
    List<CaseRecord> signed =
        lab.store().worklist().screenedBy(base.assay(), MOST_READ).stream()
            .filter(Retraining::usable)
            .toList();
    if (signed.isEmpty()) {
      throw new Refusal(base.assay() + " has no signed case with a result to learn from");
    }
    AssaySetUp setUp = new AssaySetUp(lab);
    List<TrainingSet.Member> earlier =
        setUp.membersOf(session, base, trainingFiles, progress.part(0, 0.05));
    // Signed cases are chosen anew, but one that a person left out stays out. A patient's tube that
    // was passed over at set-up may have been signed since.
    List<TrainingSet.Member> kept =
        new ArrayList<>(
            earlier.stream()
                .filter(each -> each.signed() == (each.part() == TrainingSet.Part.LEFT_OUT))
                .toList());
    Set<Long> taken = kept.stream().map(TrainingSet.Member::caseId).collect(Collectors.toSet());
    List<CaseRecord> fresh = signed.stream().filter(tube -> !taken.contains(tube.id())).toList();
    Set<Long> spared = spared(fresh, patientsOf(new TrainingSet(earlier, List.of()).learnt()));
    List<TrainingSet.Member> lessons =
        lessons(
            fresh.stream().filter(tube -> !spared.contains(tube.patient())).toList(),
            patientsOf(kept.stream().filter(each -> each.part().normal()).toList()));
    if (lessons.isEmpty()) {
      throw new Refusal(
          "no signed case of "
              + base.assay()
              + " is a negative or a counted clone that it has not learnt from");
    }
    List<String> notes = new ArrayList<>();
    int lost =
        lab.assays().load(base).origin().files().size()
            - new TrainingSet(earlier, List.of()).learnt().size();
    if (lost > 0) {
      notes.add(
          lost
              + " of the files that "
              + base.title()
              + " was trained on are not in the lab, so the draft lacks them. Import them and"
              + " retrain.");
    }
    kept.addAll(lessons);
    if (kept.stream().noneMatch(each -> each.part().normal())) {
      throw new Refusal(
          "the controls that "
              + base.title()
              + " was trained on are not in the lab, and it has no signed negative to learn from;"
              + " import the controls, or name their folder with --training-files");
    }
    StoredModel draft = setUp.train(session, base.assay(), kept, run, progress.part(0.05, 0.8));
    List<CaseRecord> others =
        fresh.stream()
            .filter(tube -> spared.contains(tube.patient()))
            .limit(MOST_COMPARED)
            .toList();
    if (!others.isEmpty()
        && others.stream().allMatch(tube -> partOf(tube) == TrainingSet.Part.SIGNED_NEGATIVE)) {
      notes.add("No case that was kept back holds a clone, so the comparison cannot show a miss.");
    }
    Rematch rematch =
        new Rematch(
            base.title(), lessons.size(), bouts(base, draft, others, progress.part(0.8, 1)), notes);
    lab.store()
        .papers()
        .add(
            session,
            draft.id(),
            ModelPaper.Kind.COMPARISON,
            rematch.summary(),
            rematch,
            new byte[0]);
    return draft;
  }

  /** The comparison that was made when a model was retrained. */
  public Optional<Rematch> comparisonOf(StoredModel model) {
    return lab.store().papers().latest(model.id(), ModelPaper.Kind.COMPARISON, Rematch.class);
  }

  /** Signed, with a plain answer, and from a tube that nothing went wrong with. */
  private static boolean usable(CaseRecord tube) {
    return tube.state() == CaseState.SIGNED
        && tube.result()
            .filter(result -> result.category().counted() && Proposal.fault(result).isEmpty())
            .filter(
                result ->
                    result.flags().stream()
                        .noneMatch(
                            flag ->
                                flag.kind().effect() == Flag.Effect.DOUBT
                                    || flag.kind() == Flag.Kind.OTHER_REAGENTS))
            .isPresent();
  }

  /** The approved version of an assay, or else its newest. */
  private StoredModel baseOf(String assay) {
    List<StoredModel> all = lab.assays().list();
    return all.stream()
        .filter(model -> model.assay().equalsIgnoreCase(assay.strip()))
        .max(
            Comparator.comparing((StoredModel model) -> model.assay().equals(assay))
                .thenComparing(model -> model.state() == StoredModel.State.APPROVED)
                .thenComparingInt(StoredModel::version))
        .orElseThrow(
            () ->
                new Refusal(
                    "there is no assay '"
                        + assay
                        + "'; the lab has "
                        + all.stream().map(StoredModel::assay).distinct().toList()));
  }

  /** Every fourth patient of each kind of case, so that both sides get all kinds. */
  private static Set<Long> spared(List<CaseRecord> cases, Set<Long> learnt) {
    List<Long> patients =
        cases.stream()
            .sorted(
                Comparator.comparing(Retraining::partOf)
                    .thenComparing(Retraining::taughtNothing)
                    .thenComparing(tube -> tube.identity().get(Field.SPECIMEN)))
            .map(CaseRecord::patient)
            .distinct()
            .filter(patient -> !learnt.contains(patient))
            .toList();
    return IntStream.range(0, patients.size())
        .filter(i -> i % KEPT_BACK == KEPT_BACK - 1)
        .mapToObj(patients::get)
        .collect(Collectors.toSet());
  }

  /**
   * At most one negative and one clone of each patient, the cases that took a person's work first.
   * An odd population counts as normal only if two normal files hold it, so one patient's wrongly
   * signed tubes must never vouch for each other.
   */
  private static List<TrainingSet.Member> lessons(
      List<CaseRecord> newestFirst, Set<Long> amongNormal) {
    Set<Long> negatives = new HashSet<>(amongNormal);
    Set<Long> positives = new HashSet<>();
    List<TrainingSet.Member> lessons = new ArrayList<>();
    for (CaseRecord tube :
        newestFirst.stream().sorted(Comparator.comparing(Retraining::taughtNothing)).toList()) {
      boolean wanted =
          switch (partOf(tube)) {
            case SIGNED_NEGATIVE ->
                negatives.size() < amongNormal.size() + MOST_NEGATIVES
                    && negatives.add(tube.patient());
            case KNOWN_CLL -> positives.size() < MOST_POSITIVES && positives.add(tube.patient());
            case CONTROL, LEFT_OUT -> false;
          };
      if (wanted) {
        lessons.add(new TrainingSet.Member(tube.id(), partOf(tube), true));
      }
    }
    return lessons;
  }

  /** Whether it was signed just as the model had read it. */
  private static boolean taughtNothing(CaseRecord tube) {
    return Objects.requireNonNull(tube.analysis()).edited() == null;
  }

  private Set<Long> patientsOf(List<TrainingSet.Member> members) {
    return members.stream()
        .map(member -> lab.index().get(member.caseId()).patient())
        .collect(Collectors.toSet());
  }

  private List<Rematch.Bout> bouts(
      StoredModel base, StoredModel draft, List<CaseRecord> cases, Progress progress) {
    List<Rematch.Bout> bouts = new ArrayList<>();
    for (CaseRecord tube : cases) {
      Progress part =
          progress.part((double) bouts.size() / cases.size(), (bouts.size() + 1.0) / cases.size());
      bouts.add(
          new Rematch.Bout(
              tube.id(),
              tube.result().orElseThrow(),
              lab.approvals().tryOn(base, tube, part.part(0, 0.5)),
              lab.approvals().tryOn(draft, tube, part.part(0.5, 1))));
    }
    return bouts;
  }
}
