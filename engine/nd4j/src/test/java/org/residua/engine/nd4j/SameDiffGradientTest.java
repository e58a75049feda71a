package org.residua.engine.nd4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.Devices;
import org.residua.engine.model.Architecture;
import org.residua.engine.model.Losses;
import org.residua.engine.model.Objective;
import org.residua.engine.model.Planted;
import org.residua.engine.model.Schedule;
import org.residua.engine.model.Stratum;
import org.residua.engine.model.Temperature;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;

/**
 * Writes the objective as the paper does, in double precision, and lets SameDiff differentiate it.
 * It also reads the weights in the order that model files rely on.
 */
class SameDiffGradientTest {
  private static final int ROWS = 21;
  private static final int ANCHORED = 8;
  private static final long SEED = 5;

  private final SameDiff graph = SameDiff.create();
  private final List<Part> parts = new ArrayList<>();
  private float[] values = {};
  private int cursor;

  private record Part(String name, int at) {}

  private record Gaussian(SDVariable mean, SDVariable variance) {}

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void everyGradientAgrees(int classes) {
    Weights start = Weights.initial(new Architecture(5, List.of(4, 3), 6, 7, classes), 2);
    float[][] cells = Planted.cells(ROWS, 2, 1);
    var objective = new Objective(0.5, Schedule.constant(0.7), 2, Temperature.learnt());
    float[] gradient;
    Losses losses;
    try (var trainer =
        new Trainer(Devices.open("simd"), start, ROWS, objective, Schedule.constant(0), SEED)) {
      trainer.strata(IntStream.range(0, ROWS).mapToObj(row -> lone(cells, row, classes)).toList());
      losses = trainer.run(1);
      gradient = trainer.gradient();
    }

    values = start.values();
    SDVariable loss = loss(constant(Nd4j.create(cells)), classes);
    assertThat(cursor).isEqualTo(values.length);
    assertThat(0.5 * (losses.reconstruction() + 0.7 * losses.divergence()) + 2 * losses.anchor())
        .isCloseTo(loss.eval().getDouble(0), within(1e-4));
    loss.markAsLoss();
    Map<String, INDArray> expected =
        graph.calculateGradients(Map.of(), parts.stream().map(Part::name).toList());
    for (Part part : parts) {
      double[] slopes = expected.get(part.name()).dup('c').data().asDouble();
      for (int i = 0; i < slopes.length; i++) {
        assertThat((double) gradient[part.at() + i])
            .as("weight %d", part.at() + i)
            .isCloseTo(slopes[i], within(2e-5 + 1e-4 * Math.abs(slopes[i])));
      }
    }
  }

  private SDVariable loss(SDVariable x, int classes) {
    int logits = classes == 2 ? 1 : classes;
    Gaussian q1 = gaussian(x, 5, 6, 4);
    SDVariable z1 = q1.mean().add(graph.math.sqrt(q1.variance()).mul(noise(2, 4, true)));
    Gaussian q2 = gaussian(z1, 4, 6, 3);
    SDVariable z2 = q2.mean().add(graph.math.sqrt(q2.variance()).mul(noise(3, 3, true)));
    double[][] lift = new double[classes][logits];
    IntStream.range(0, logits).forEach(k -> lift[classes - logits + k][k] = 1);
    SDVariable alpha = constant(Nd4j.create(lift)).mmul(network(z2, 3, 6, logits));
    Gaussian p0 = gaussian(z1, 4, 7, 5);
    Gaussian p1 = gaussian(z2, 3, 7, 4);

    int resume = cursor;
    cursor = values.length - 1;
    // Spread along the batch, as SameDiff gets the gradient of a scalar divisor wrong.
    SDVariable temperature = graph.math.exp(variable(1, 1).mmul(constant(Nd4j.ones(1, ROWS))));
    cursor = resume;
    SDVariable logY = logSoftmax(alpha.add(noise(4, classes, false)).div(temperature));
    SDVariable y = constant(Nd4j.create(lift).transpose()).mmul(graph.math.exp(logY));
    Gaussian p2 = gaussian(y, logits, 7, 3);
    cursor++;

    SDVariable scaled = logY.mul(temperature);
    SDVariable divergence =
        logSoftmax(alpha.sub(scaled))
            .sum()
            .sub(logSoftmax(scaled.neg()).sum())
            .add(logNormal(z1, q1).sub(logNormal(z1, p1)))
            .add(logNormal(z2, q2).sub(logNormal(z2, p2)));
    double[][] known = new double[classes][ROWS];
    IntStream.range(0, ANCHORED).forEach(row -> known[row % classes][row] = 1);
    SDVariable anchors = logSoftmax(alpha).mul(constant(Nd4j.create(known))).sum();
    return divergence
        .mul(0.7)
        .sub(logNormal(x, p0))
        .mul(0.5 / ROWS)
        .sub(anchors.mul(2.0 / ANCHORED));
  }

  private Gaussian gaussian(SDVariable x, int inputs, int hidden, int units) {
    SDVariable head = network(x, inputs, hidden, 2 * units);
    SDVariable raw = graph.slice(head, new int[] {units, 0}, units, ROWS);
    return new Gaussian(
        graph.slice(head, new int[] {0, 0}, units, ROWS),
        graph.math.log(graph.math.exp(raw).add(1)).add(1e-4));
  }

  private SDVariable network(SDVariable input, int inputs, int hidden, int outputs) {
    SDVariable x = input;
    for (int fanIn : new int[] {inputs, hidden}) {
      SDVariable product = variable(hidden, fanIn).mmul(x);
      SDVariable centred = product.sub(product.mean(true, 1));
      SDVariable sd = graph.math.sqrt(centred.mul(centred).mean(true, 1).add(1e-5));
      x = graph.nn.relu(centred.div(sd).mul(variable(hidden, 1)).add(variable(hidden, 1)), 0);
    }
    SDVariable out = variable(outputs, hidden).mmul(x).add(variable(outputs, 1));
    cursor += 4 * hidden;
    return out;
  }

  private SDVariable logNormal(SDVariable x, Gaussian law) {
    SDVariable gap = x.sub(law.mean());
    SDVariable logScale = graph.math.log(law.variance().mul(2 * Math.PI));
    return gap.mul(gap).div(law.variance()).add(logScale).sum().mul(-0.5);
  }

  private SDVariable logSoftmax(SDVariable x) {
    return x.sub(graph.math.log(graph.math.exp(x).sum(true, 0)));
  }

  private SDVariable variable(int height, int width) {
    float[] part = Arrays.copyOfRange(values, cursor, cursor + height * width);
    parts.add(new Part("w" + cursor, cursor));
    cursor += part.length;
    INDArray array = Nd4j.createFromArray(part).reshape(height, width).castTo(DataType.DOUBLE);
    return graph.var(parts.getLast().name(), array);
  }

  /** The trainer's noise at step 0. The batch takes streams 0 and 1, and the layers follow. */
  private SDVariable noise(int stream, int units, boolean normal) {
    CounterNoise random = new CounterNoise(SEED).split(stream).split(0);
    double[] noise = new double[units * ROWS];
    Arrays.setAll(noise, i -> normal ? random.normal(i) : random.gumbel(i));
    return constant(Nd4j.createFromArray(noise).reshape(units, ROWS));
  }

  private SDVariable constant(INDArray array) {
    return graph.constant(array.castTo(DataType.DOUBLE).dup('c'));
  }

  /** A stratum of one cell, so that the batch is known. */
  private static Stratum lone(float[][] cells, int row, int classes) {
    float[][] cell = Arrays.stream(cells).map(c -> new float[] {c[row]}).toArray(float[][]::new);
    int anchor = row < ANCHORED ? row % classes : Stratum.UNANCHORED;
    return new Stratum(cell, anchor, 1, new float[cells.length]);
  }
}
