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
import org.residua.engine.train.TrainingTube;
import org.residua.engine.work.Progress;

/** Each model's check: the virtual tubes of its training, and any that were run since. */
public record Checks(Lab lab) {
  public static final int MOST_TUBES = 5000;
  private static final int MOST_STAND_INS = 12;

  /**
   * Reads the check. One of fewer than the usual tubes, as brief training and release 1.0 leave, is
   * first filled up. Without the files for that, the tubes that there are must do.
   *
   * @param places where else to look for the training files
   */
  public AssayCheck ensure(
      Session session, StoredModel model, List<Path> places, Progress progress) {
    AssayCheck check = lab.assays().check(model);
    if (check.lacking() == 0) {
      return check;
    }
    List<TrainingTube> files = sourcesOf(model, places);
    return files.isEmpty() && !check.tubes().isEmpty()
        ? check
        : extend(session, model, files, check.lacking(), progress);
  }

  /** Runs so many virtual tubes beyond the usual ones and any earlier run's. */
  public AssayCheck run(
      Session session, StoredModel model, List<Path> places, int more, Progress progress) {
    if (more < 0 || more > MOST_TUBES) {
      throw new Refusal("a check runs up to " + MOST_TUBES + " more tubes");
    }
    int count = lab.assays().check(model).lacking() + more;
    return count == 0
        ? lab.assays().check(model)
        : extend(session, model, sourcesOf(model, places), count, progress);
  }

  /** Writes check.json and check.pdf. */
  public void write(StoredModel model, AssayCheck check, Path folder) {
    CheckReport report = new CheckReport(model.title(), lab.assays().load(model), check);
    new Output()
        .add(folder.resolve("check.pdf"), report.pdf())
        .add(folder.resolve("check.json"), out -> out.write(report.json()))
        .write();
  }

  private AssayCheck extend(
      Session person, StoredModel stored, List<TrainingTube> files, int count, Progress progress) {
    if (files.isEmpty()) {
      throw new Refusal(
          "the check needs the files that "
              + stored.title()
              + " was trained on; import them, or name their folder with --training-files");
    }
    Session session = person.unattended();
    AssayModel model = lab.assays().load(stored);
    List<VirtualResult> before = lab.assays().check(stored).tubes();
    // Another seed for each run, or it would repeat the tubes of the last.
    TrainingOptions options =
        TrainingOptions.DEFAULT.withSeed(model.origin().seed() + before.size());
    AssayCheck sinceTraining =
        new AssayCheck(before.subList(model.calibration().tubes().size(), before.size()))
            .with(
                new AssayTrainer(lab.device(), options, progress, _ -> {})
                    .check(model, files, count));
    lab.store()
        .papers()
        .add(
            session,
            stored.id(),
            ModelPaper.Kind.CHECK,
            count + " virtual tubes",
            sinceTraining,
            new byte[0]);
    return lab.assays().check(stored);
  }

  /** The files to make tubes from. Those of training can be joined only by the same donors'. */
  private List<TrainingTube> sourcesOf(StoredModel stored, List<Path> places) {
    AssayModel model = lab.assays().load(stored);
    AssaySetUp setUp = new AssaySetUp(lab);
    List<TrainingTube> own = setUp.tubesOf(stored, places);
    if (!model.calibration().tubes().isEmpty()) {
      return own.size() == model.origin().files().size() ? own : List.of();
    }
    return own.stream().allMatch(tube -> tube.use() == TrainingTube.Use.KNOWN_CLL)
        ? setUp.tubes(standIns(stored))
        : own;
  }

  /** For a model whose own controls are gone: the assay's control runs and signed negatives. */
  private List<TrainingSet.Member> standIns(StoredModel model) {
    return lab.store().worklist().screenedBy(model.assay(), Retraining.MOST_READ).stream()
        .filter(
            tube ->
                tube.identity().purpose() == Purpose.CONTROL
                    || Retraining.partOf(tube) == TrainingSet.Part.SIGNED_NEGATIVE)
        .filter(tube -> Proposal.fault(tube.result().orElseThrow()).isEmpty())
        .limit(MOST_STAND_INS)
        .map(tube -> new TrainingSet.Member(tube.id(), TrainingSet.Part.SIGNED_NEGATIVE, false))
        .toList();
  }
}
