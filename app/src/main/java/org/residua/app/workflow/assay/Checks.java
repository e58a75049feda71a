package org.residua.app.workflow.assay;

import java.nio.file.Path;
import java.util.List;
import org.residua.app.output.Output;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.CheckReport;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.VirtualResult;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.train.AssayTrainer;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.work.Progress;

/** Each model's check: the virtual tubes of its training, and any that were run since. */
public record Checks(Lab lab) {
  /** As many as training runs. */
  public static final int USUAL_TUBES = 200;

  public static final int MOST_TUBES = 5000;
  private static final int MOST_STAND_INS = 12;

  /** Reads the check, and first runs one for a model that has none. */
  public AssayCheck ensure(Session session, StoredModel model, Progress progress) {
    AssayCheck check = lab.assays().check(model);
    return check.tubes().isEmpty() ? run(session, model, USUAL_TUBES, progress) : check;
  }

  /** Runs so many virtual tubes beside those of training, in the place of any earlier run. */
  public AssayCheck run(Session person, StoredModel stored, int count, Progress progress) {
    if (count < 1 || count > MOST_TUBES) {
      throw new Refusal("a check runs 1 to " + MOST_TUBES + " more tubes");
    }
    Session session = person.unattended();
    AssayModel model = lab.assays().load(stored);
    AssaySetUp setUp = new AssaySetUp(lab);
    List<TrainingSet.Member> members =
        new TrainingSet(
                setUp.membersOf(session, stored, List.of(), progress.part(0, 0.1)), List.of())
            .learnt();
    if (!model.calibration().tubes().isEmpty() && members.size() != model.origin().files().size()) {
      throw new Refusal(
          "more tubes need all the training files of " + stored.title() + "; import them first");
    }
    if (members.stream().noneMatch(member -> member.part().normal())) {
      members = standIns(stored);
    }
    List<VirtualResult> more =
        new AssayTrainer(
                lab.device(),
                TrainingOptions.DEFAULT.withSeed(model.origin().seed()),
                progress.part(0.1, 1),
                _ -> {})
            .check(model, setUp.tubes(members), count);
    lab.store()
        .papers()
        .add(
            session,
            stored.id(),
            ModelPaper.Kind.CHECK,
            count + " virtual tubes",
            new AssayCheck(more),
            new byte[0]);
    return lab.assays().check(stored);
  }

  /** Writes check.json and check.pdf. */
  public void write(StoredModel model, AssayCheck check, Path folder) {
    CheckReport report = new CheckReport(model.title(), lab.assays().load(model), check);
    new Output()
        .add(folder.resolve("check.pdf"), report.pdf())
        .add(folder.resolve("check.json"), out -> out.write(report.json()))
        .write();
  }

  /** For a model whose own controls are gone: the assay's control runs and signed negatives. */
  private List<TrainingSet.Member> standIns(StoredModel model) {
    List<TrainingSet.Member> normal =
        lab.store().worklist().screenedBy(model.assay(), Retraining.MOST_READ).stream()
            .filter(
                tube ->
                    tube.identity().purpose() == Purpose.CONTROL
                        || Retraining.partOf(tube) == TrainingSet.Part.SIGNED_NEGATIVE)
            .filter(tube -> Proposal.fault(tube.result().orElseThrow()).isEmpty())
            .limit(MOST_STAND_INS)
            .map(tube -> new TrainingSet.Member(tube.id(), TrainingSet.Part.SIGNED_NEGATIVE, false))
            .toList();
    if (normal.isEmpty()) {
      throw new Refusal(
          model.title()
              + " holds no virtual tubes, and the lab has no normal files to make them from; import"
              + " its training controls first");
    }
    return normal;
  }
}
