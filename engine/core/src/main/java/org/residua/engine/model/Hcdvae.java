package org.residua.engine.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.BatchOp.Distribution;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.Matrix;

/**
 * One training step of the HCDVAE, written onto a tape: inference, generation, their gradients and
 * the update. Level 0 is x, levels 1 to L are the Gaussian layers, and level L + 1 is y.
 */
final class Hcdvae {
  private final Tape tape;
  private final Architecture architecture;
  private final int layers;
  private final List<MlpShape> shapes;
  private final List<float[]> start;
  private final List<Mlp> networks = new ArrayList<>();
  private final List<Matrix> levels = new ArrayList<>();
  private final List<Matrix> gradients = new ArrayList<>();
  private final List<LatentOp.Sample> samples = new ArrayList<>();
  private final Matrix logTemperature;
  private final Matrix temperatureGradient;

  /** For each cell: log q of levels 1 to L and y's KL; log p of levels 0 to L; cross-entropy. */
  private final Matrix terms;

  private final Matrix totals;

  Hcdvae(Tape tape, Weights weights, Batch batch, Objective objective, Schedule learningRate) {
    this.tape = tape;
    architecture = weights.architecture();
    layers = architecture.latent().size();
    shapes = architecture.networks();
    start = weights.networks();
    int rows = batch.cells().rows();
    terms = tape.matrix(2 * (layers + 1) + 1, rows);
    totals = tape.matrix(1, terms.features());
    temperatureGradient = tape.matrix(1, 1);
    if (objective.temperature() instanceof Temperature.Scheduled(Schedule schedule)) {
      logTemperature = tape.scalar(step -> StrictMath.log(schedule.at(step)));
    } else {
      logTemperature = tape.matrix(1, 1);
      tape.workspace().write(logTemperature, new float[] {weights.logTemperature()});
    }
    double share = objective.elboWeight() / rows;
    Matrix klWeight = tape.scalar(step -> share * objective.klWeight().at(step));
    Matrix anchorWeight =
        tape.scalar(_ -> objective.anchorWeight() / Math.max(1, batch.anchored()));

    LatentOp.Concrete y = infer(batch.cells(), logTemperature, terms);
    generate(tape.scalar(_ -> share), klWeight);
    Matrix crossEntropy = terms.feature(terms.features() - 1);
    inferBackward(y, klWeight, new LatentOp.Anchors(batch.anchors(), anchorWeight, crossEntropy));
    tape.add(new BatchOp.Sum(terms, true, totals));

    Adam adam = new Adam(tape, learningRate);
    networks.forEach(network -> network.update(adam));
    if (objective.temperature() instanceof Temperature.Learnt) {
      adam.update(logTemperature, temperatureGradient);
    }
  }

  private LatentOp.Concrete infer(Matrix x, Matrix temperature, Matrix logQ) {
    int rows = x.rows();
    levels.add(x);
    for (int level = 1; level <= layers; level++) {
      Matrix head = next(levels.getLast()).output();
      Matrix noise = tape.noise(Distribution.NORMAL, architecture.units(level), rows);
      samples.add(
          tape.add(new LatentOp.Sample(head, noise, tape.like(noise), logQ.feature(level - 1))));
      levels.add(samples.getLast().z());
    }
    Matrix logits = next(levels.getLast()).output();
    Matrix noise = tape.noise(Distribution.GUMBEL, architecture.classes(), rows);
    levels.add(tape.like(logits));
    return tape.add(
        new LatentOp.Concrete(logits, noise, temperature, levels.getLast(), logQ.feature(layers)));
  }

  /** Each level from the one above. These networks are independent, there and back. */
  private void generate(Matrix reconstructionWeight, Matrix klWeight) {
    levels.forEach(level -> gradients.add(tape.like(level)));
    for (int level = layers; level >= 0; level--) {
      int index = layers + 1 + level;
      var network = new Mlp(tape, shapes.get(index), start.get(index), levels.get(level + 1));
      networks.add(layers + 1, network);
      Matrix head = tape.like(network.output());
      var into =
          new LatentOp.Gradients(
              level == 0 ? reconstructionWeight : klWeight, head, gradients.get(level));
      tape.add(
          new LatentOp.Likelihood(network.output(), levels.get(level), terms.feature(index), into));
      network.backward(head, gradients.get(level + 1), level < layers);
    }
  }

  private void inferBackward(LatentOp.Concrete y, Matrix klWeight, LatentOp.Anchors anchors) {
    Matrix above = tape.like(y.logits());
    Matrix byCell = tape.like(y.divergence());
    tape.add(
        new LatentOp.ConcreteGradient(y, gradients.getLast(), klWeight, anchors, above, byCell));
    tape.add(new BatchOp.Sum(byCell, false, temperatureGradient));
    for (int level = layers; level > 0; level--) {
      networks.get(level).backward(above, gradients.get(level), true);
      LatentOp.Sample sample = samples.get(level - 1);
      above = tape.like(sample.head());
      tape.add(new LatentOp.SampleGradient(sample, gradients.get(level), klWeight, above));
    }
    networks.getFirst().backward(above);
  }

  private Mlp next(Matrix input) {
    networks.add(new Mlp(tape, shapes.get(networks.size()), start.get(networks.size()), input));
    return networks.getLast();
  }

  /** The mean losses since the last call, in which so many cells were seen and anchored. */
  Losses takeLosses(double cells, double anchored) {
    float[] sums = tape.workspace().read(totals);
    tape.workspace().write(totals, new float[sums.length]);
    double divergence = 0;
    for (int level = 0; level <= layers; level++) {
      divergence += sums[level] - (level > 0 ? (double) sums[layers + 1 + level] : 0);
    }
    return new Losses(
        -sums[layers + 1] / cells,
        divergence / cells,
        sums[sums.length - 1] / Math.max(1, anchored));
  }

  Weights weights() {
    List<float[]> values = networks.stream().map(Mlp::values).toList();
    return Weights.join(architecture, values, tape.workspace().read(logTemperature)[0]);
  }

  /** The last step's gradient, laid out as the weights are. */
  float[] gradient() {
    List<float[]> parts = new ArrayList<>();
    for (int i = 0; i < networks.size(); i++) {
      parts.add(Arrays.copyOf(networks.get(i).gradient(), shapes.get(i).size()));
    }
    return Weights.join(architecture, parts, tape.workspace().read(temperatureGradient)[0])
        .values();
  }
}
