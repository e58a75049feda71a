package org.residua.engine.compare;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Axes;
import org.residua.engine.model.Scorer;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.DiagnosticClone;
import org.residua.engine.screen.Screener;
import org.residua.engine.screen.Screening;
import org.residua.engine.train.AssayTrainer;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/**
 * Residua's own screening as one of the methods. Without a model it trains one with the file as its
 * only control, which works because training leaves out a clone that a control hides.
 */
public final class AnchoredMethod {
  private static final int FEWEST_STEPS = 200;

  private final EventTable table;
  private final Optional<AssayModel> given;

  private AnchoredMethod(EventTable table, Optional<AssayModel> given) {
    this.table = table;
    this.given = given;
  }

  /**
   * Empty unless a model is given, or the file has a CLL panel whose CD19 and CD5 are compared on.
   *
   * @throws BadFileException if the given model is for another panel
   */
  public static Optional<AnchoredMethod> of(
      EventTable table, Features features, Optional<AssayModel> model) {
    Panel panel = Panel.of(table);
    Axes axes = model.map(AssayModel::axes).orElseGet(() -> Axes.of(panel));
    List<String> missing = axes.missingFrom(panel);
    if (model.isPresent() && !missing.isEmpty()) {
      throw new BadFileException(
          table.name(), "lacks " + String.join(", ", missing) + ", which the model needs");
    }
    boolean cll =
        missing.isEmpty()
            && axes.supportCall()
            && features.names().containsAll(List.of(Markers.CD19, Markers.CD5));
    return cll || model.isPresent()
        ? Optional.of(new AnchoredMethod(table, model))
        : Optional.empty();
  }

  /** Refuses too few steps before any method has run. */
  void check(ExperimentOptions settings) {
    if (given.isEmpty()
        && settings.methods().contains(Method.RESIDUA)
        && settings.steps() < FEWEST_STEPS) {
      throw new IllegalArgumentException(
          "Residua's own method needs at least %d steps on a CLL panel; allow more, or leave it out"
              .formatted(FEWEST_STEPS));
    }
  }

  /** Empty if the file cannot be its own control, as when it has no T cells to align on. */
  Optional<Answer> run(Trial trial, int[] shown) {
    Sample sample = Preparation.prepare(table);
    return given.or(() -> train(sample, trial)).map(model -> screen(sample, model, trial, shown));
  }

  private static Optional<AssayModel> train(Sample sample, Trial trial) {
    int steps = Math.min(trial.settings().steps(), TrainingOptions.DEFAULT.mostSteps());
    var trainer =
        new AssayTrainer(
            trial.device(),
            TrainingOptions.DEFAULT.withSeed(trial.seed()).withMostSteps(steps),
            trial.progress().part(0, 0.8),
            point -> {
              double loss = point.losses().negativeElbo();
              trial.curve().accept(new Checkpoint(point.step(), loss, Double.NaN));
            });
    try {
      return Optional.of(trainer.train(List.of(() -> sample), List.of()));
    } catch (BadFileException _) {
      return Optional.empty();
    }
  }

  private Answer screen(Sample sample, AssayModel model, Trial trial, int[] shown) {
    Progress progress = trial.progress().part(0.8, 1);
    try (var screener = new Screener(model, trial.device());
        var scorer = new Scorer(trial.device(), model.weights())) {
      Screening screening = screener.screen(sample, DiagnosticClone.NONE, progress);
      BitSet cll = Analysis.of(screening, Limits.DEFAULT).cll();
      BitSet doubtful = screening.events(PopulationRole.SUSPECT);
      int[] classes =
          IntStream.range(0, sample.events())
              .map(event -> cll.get(event) ? 1 : doubtful.get(event) ? 2 : 0)
              .toArray();
      float[][] inputs =
          screening.aligned().orElseThrow().inputs(IntStream.range(0, classes.length).toArray());
      int layers = model.weights().architecture().latent().size();
      String note =
          given.isPresent()
              ? "Anchored model " + model.id() + "."
              : "Anchored model, trained on this file alone.";
      if (!doubtful.isEmpty()) {
        note += " " + doubtful.cardinality() + " cells left for review (class 2) are not counted.";
      }
      var latent = LayerMap.ofLayers(scorer, layers, inputs, shown);
      return new Answer(classes, Answer.Scoring.ALL_EVENTS, latent, note);
    }
  }
}
