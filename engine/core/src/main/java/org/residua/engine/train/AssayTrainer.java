package org.residua.engine.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ControlCells;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Origin;
import org.residua.engine.assay.VirtualResult;
import org.residua.engine.compute.Device;
import org.residua.engine.linear.Columns;
import org.residua.engine.model.Losses;
import org.residua.engine.model.Objective;
import org.residua.engine.model.Schedule;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.Candidates;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.screen.Strays;
import org.residua.engine.work.Progress;

/**
 * Trains an anchored HCDVAE. It learns until held-out anchors stop improving, and then settles on
 * all the files with a falling rate.
 */
public final class AssayTrainer {
  private static final double ANCHOR_WEIGHT = 30;
  private static final double RATE = 2e-3;
  private static final int STEPS_PER_POINT = 20;
  private static final int STEPS_PER_CHECK = 100;
  private static final int PATIENCE = 3;

  private final Device device;
  private final TrainingOptions options;
  private final Progress progress;
  private final Consumer<TrainingPoint> curves;

  /** Reports each point of the training curves as it comes, on the calling thread. */
  public AssayTrainer(
      Device device, TrainingOptions options, Progress progress, Consumer<TrainingPoint> curves) {
    this.device = device;
    this.options = options;
    this.progress = progress;
    this.curves = curves;
  }

  /**
   * Trains on one or more controls and any number of known-CLL files. One sample is held at a time,
   * and each control is asked for twice.
   *
   * @throws org.residua.fcs.BadFileException for a file that cannot be trained on
   */
  public AssayModel train(List<Supplier<Sample>> controls, List<Supplier<Sample>> knownCll) {
    return train(
        Stream.concat(
                controls.stream().map(TrainingTube::control),
                knownCll.stream().map(TrainingTube::knownCll))
            .toList());
  }

  /**
   * The same, for files that may be signed cases or carry a person's corrections. The model lists
   * the normal files first and then those with CLL, each in the order given.
   */
  public AssayModel train(List<TrainingTube> tubes) {
    Cohort cohort = new Cohort(tubes, progress.part(0, 0.25));
    Normals normals = cohort.reference().normals();
    HeldOutAnchors heldOut = new HeldOutAnchors(cohort);
    int settling = options.mostSteps() * 2 / 5;
    int[] settlingFrom = {Integer.MAX_VALUE};
    Schedule falling = Schedule.cosine(RATE, RATE / 50, settling);
    try (Trainer trainer =
        new Trainer(
            device,
            Weights.initial(options.architecture(normals.axes().inputs()), options.seed()),
            Anchors.BATCH,
            Objective.published()
                .withWeights(options.elboWeight(), ANCHOR_WEIGHT)
                .withWarmUp(options.mostSteps() / 6, 1),
            step -> step < settlingFrom[0] ? RATE : falling.at(step - settlingFrom[0]),
            options.seed())) {
      learn(
          trainer,
          new Anchors(normals, heldOut.training()),
          heldOut,
          options.mostSteps() - settling);

      List<Donor> all = cohort.donors();
      settlingFrom[0] = trainer.steps();
      trainer.strata(withScorer(trainer, new Anchors(normals, all)::strata));
      while (trainer.steps() < settlingFrom[0] + settling) {
        Losses losses =
            run(
                trainer,
                settlingFrom[0] + settling,
                0.45 + 0.1 * (trainer.steps() - settlingFrom[0]) / settling);
        curves.accept(new TrainingPoint(trainer.steps(), losses, OptionalDouble.empty()));
      }
      Weights weights = trainer.checkedWeights();
      Origin origin =
          new Origin(
              all.stream().map(Donor::file).toList(),
              options.seed(),
              device.name(),
              trainer.steps(),
              cohort.simulated(),
              notes(cohort));
      List<VirtualTube> virtual =
          withScorer(
              trainer,
              scorer ->
                  new VirtualLab(cohort, cohort.reference(), scorer, options.seed())
                      .run(options.virtualTubes(), progress.part(0.55, 1)));
      return new AssayModel(
          cohort.reagents(),
          cohort.reference(),
          weights,
          controls(cohort, weights),
          Calibrator.of(virtual),
          origin);
    }
  }

  /**
   * Reads more virtual tubes with a model, given the files that it was trained on, in their order.
   */
  public List<VirtualResult> check(AssayModel model, List<TrainingTube> tubes, int count) {
    Cohort cohort = new Cohort(tubes, progress.part(0, 0.2));
    try (Scorer network = new Scorer(device, model.weights())) {
      return new VirtualLab(cohort, model.reference(), network::probability, ~options.seed())
          .run(count, progress.part(0.2, 1)).stream()
              .map(tube -> tube.result(model.calibration().cutoffs()))
              .toList();
    }
  }

  /** Hard negatives come in after a third; stopping is allowed once the warm-up is well past. */
  private void learn(Trainer trainer, Anchors anchors, HeldOutAnchors heldOut, int most) {
    trainer.strata(anchors.strata());
    boolean hardened = false;
    double best = Double.POSITIVE_INFINITY;
    int stale = 0;
    while (trainer.steps() < most && stale < PATIENCE) {
      Losses losses = run(trainer, most, 0.25 + 0.2 * trainer.steps() / most);
      OptionalDouble loss = OptionalDouble.empty();
      if (trainer.steps() % STEPS_PER_CHECK == 0) {
        loss = OptionalDouble.of(withScorer(trainer, heldOut::loss));
        if (hardened) {
          stale = loss.getAsDouble() < best ? 0 : stale + 1;
          best = Math.min(best, loss.getAsDouble());
        }
      }
      curves.accept(new TrainingPoint(trainer.steps(), losses, loss));
      if (!hardened && trainer.steps() >= most / 3) {
        trainer.strata(withScorer(trainer, anchors::strata));
        hardened = true;
      }
    }
  }

  private Losses run(Trainer trainer, int lastStep, double fraction) {
    progress.report("Training", fraction);
    return trainer.run(Math.min(STEPS_PER_POINT, lastStep - trainer.steps()));
  }

  private <T> T withScorer(Trainer trainer, Function<CellScorer, T> work) {
    try (Scorer network = new Scorer(device, trainer.weights())) {
      return work.apply(network::probability);
    }
  }

  private ControlCells controls(Cohort cohort, Weights weights) {
    Normals normals = cohort.reference().normals();
    try (Scorer network = new Scorer(device, weights)) {
      double strayRate = 0;
      for (Control control : cohort.controls()) {
        Candidates cells = control.cells();
        double strays =
            Strays.of(cells.scoredFrom(cells.neighbours(), network::probability), normals).length;
        strayRate = Math.max(strayRate, strays / Math.max(1, cells.leukocytes()));
      }
      float[][] leukocytes = cohort.leukocytes();
      float[] fit = network.fit(Arrays.copyOf(leukocytes, normals.axes().inputs()));
      return new ControlCells(
          cohort.bCells(),
          leukocytes,
          cohort.myeloidShare(),
          cohort.matrixKnown(),
          Columns.quantiles(fit, 0.01)[0],
          strayRate);
    }
  }

  private static List<String> notes(Cohort cohort) {
    List<String> notes = new ArrayList<>();
    cohort.controls().forEach(control -> notes.addAll(control.notes()));
    notes.addAll(cohort.oddControls());
    cohort.patients().stream()
        .filter(patient -> patient.clones().isEmpty())
        .forEach(p -> notes.add(p.file().name() + " is given as known CLL but shows no clone."));
    if (cohort.patients().isEmpty()) {
      notes.add("No known-CLL file was given, so CLL was learnt from its textbook phenotype.");
    }
    if (!cohort.reference().axes().supportCall()) {
      notes.add("The panel has too few markers for a call, so every result will need review.");
    }
    return notes;
  }
}
