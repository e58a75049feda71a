package org.residua.engine.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.model.Losses;
import org.residua.engine.model.Planted;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;

/** What every device must do: give a reference's results, at sizes that fit no tile. */
public abstract class DeviceContract {
  protected abstract Device device();

  protected abstract Device reference();

  /** The difference allowed, as a share of a value's size plus its matrix's typical size. */
  protected abstract double tolerance();

  @ParameterizedTest
  @CsvSource({
    "1,1,3",
    "1,5,16",
    "10,37,100",
    "131,70,113",
    "17,259,31",
    "67,3,300",
    "9,18,1100",
    "270,271,18"
  })
  void layers(int inputs, int outputs, int rows) {
    agree(
        rig -> {
          Matrix x = rig.normal(inputs, rows);
          Matrix w = rig.weights(outputs, inputs);
          Matrix above = rig.normal(outputs, rows);
          Matrix bias = rig.weights(1, outputs);
          return List.of(
              new LayerOp.Linear(x, w, bias, false, rig.normal(outputs, rows)),
              new LayerOp.Linear(
                  x, w, bias, true, rig.normal(outputs + 2, rows).features(1, outputs + 1)),
              new LayerOp.Normalized(
                  x,
                  w,
                  norm(rig, outputs, rows),
                  rig.weights(2, outputs),
                  rig.normal(outputs, rows)),
              new LayerOp.NormalizedGradient(
                  above,
                  w,
                  norm(rig, inputs, rows),
                  rig.weights(2, inputs),
                  rig.normal(inputs, rows)),
              new LayerOp.InputGradient(above, w, false, rig.normal(inputs, rows)),
              new LayerOp.InputGradient(above, w, true, rig.normal(inputs, rows)),
              new LayerOp.WeightGradient(above, x, rig.weights(outputs, inputs)));
        });
  }

  @ParameterizedTest
  @CsvSource({"1,2,1", "3,17,1", "37,100,2", "5,513,30"})
  void gaussians(int units, int rows, double spread) {
    agree(
        rig -> {
          Matrix head = rig.mapped(2 * units, rows, value -> spread * value);
          Matrix weight = rig.scalar(0.3);
          Matrix value = rig.normal(units, rows);
          var sample =
              new LatentOp.Sample(
                  head, rig.normal(units, rows), rig.normal(units, rows), rig.normal(1, rows));
          var gradients =
              new LatentOp.Gradients(weight, rig.normal(2 * units, rows), rig.normal(units, rows));
          return List.of(
              sample,
              new LatentOp.SampleGradient(sample, value, weight, rig.normal(2 * units, rows)),
              new LatentOp.Likelihood(head, value, rig.normal(1, rows), null),
              new LatentOp.Likelihood(head, value, rig.normal(1, rows), gradients));
        });
  }

  @ParameterizedTest
  @CsvSource({"2,1,3,1", "2,1,301,1", "2,1,50,40", "3,3,100,2", "11,11,33,10"})
  void concrete(int classes, int logits, int rows, double spread) {
    agree(
        rig -> {
          var sample =
              new LatentOp.Concrete(
                  rig.mapped(logits, rows, value -> spread * value),
                  rig.normal(classes, rows),
                  rig.scalar(-0.4),
                  rig.normal(logits, rows),
                  rig.normal(1, rows));
          Matrix known =
              rig.mapped(1, rows, value -> Math.floorMod((int) (99 * value), classes + 1) - 1);
          return List.of(
              sample,
              new LatentOp.ConcreteGradient(
                  sample,
                  rig.normal(logits, rows),
                  rig.scalar(0.7),
                  new LatentOp.Anchors(known, rig.scalar(1.5), rig.normal(1, rows)),
                  rig.normal(logits, rows),
                  rig.normal(1, rows)));
        });
  }

  @ParameterizedTest
  @CsvSource({"1,2", "10,100", "67,531"})
  void batches(int features, int rows) {
    int[] first = IntStream.range(0, rows).map(row -> row % 3 * 40).toArray();
    int[] count = IntStream.range(0, rows).map(row -> 1 + row % 40).toArray();
    agree(
        rig -> {
          Matrix step = rig.scalar(1234);
          Matrix x = rig.normal(features, rows);
          Matrix sum = rig.normal(features, rows + 32).rows(32, rows + 32);
          var pool = new BatchOp.Pool(rig.weights(120, features), first, count);
          int size = features * rows;
          return List.of(
              new BatchOp.Noise(BatchOp.Distribution.NORMAL, -5, step, rig.normal(features, rows)),
              new BatchOp.Noise(BatchOp.Distribution.GUMBEL, 6, step, rig.normal(features, rows)),
              new BatchOp.Draw(
                  pool, 7, step, x, rig.normal(features, rows), rig.normal(features, rows)),
              new BatchOp.Add(x, sum, sum),
              new BatchOp.Sum(sum, false, rig.weights(1, features)),
              new BatchOp.Sum(x, true, rig.weights(1, features)),
              new BatchOp.Adam(
                  rig.normal(1, size),
                  rig.normal(1, size),
                  rig.normal(1, size),
                  rig.mapped(1, size, Math::abs),
                  rig.scalar(0.1),
                  rig.scalar(0.01)));
        });
  }

  @Test
  void aWholeStepAndItsScores() {
    float[][] cells = Planted.cells(333, 2, 5);
    try (Trainer actual = Planted.trainer(device(), Planted.SMALL);
        Trainer expected = Planted.trainer(reference(), Planted.SMALL)) {
      assertClose(terms(actual.run(1)), terms(expected.run(1)), "losses");
      assertClose(actual.gradient(), expected.gradient(), "gradient");
      actual.strata(Planted.strata().reversed());
      expected.strata(Planted.strata().reversed());
      // Adam magnifies rounding in the smallest gradients, so later steps agree only loosely.
      assertThat(actual.run(3).negativeElbo())
          .isCloseTo(expected.run(3).negativeElbo(), within(0.05));
      Weights weights = actual.weights();
      try (Scorer one = new Scorer(device(), weights);
          Scorer other = new Scorer(reference(), weights)) {
        assertClose(one.probability(cells), other.probability(cells), "probability");
        assertClose(one.latent(1, cells, 7, 300)[2], other.latent(1, cells, 7, 300)[2], "latent");
        assertClose(one.fit(cells), other.fit(cells), "fit");
      }
    }
  }

  private static float[] terms(Losses losses) {
    return new float[] {
      (float) losses.reconstruction(), (float) losses.divergence(), (float) losses.anchor()
    };
  }

  private static LayerOp.Norm norm(SeededMatrices rig, int units, int rows) {
    return new LayerOp.Norm(rig.weights(2, units), rig.normal(units, rows), rig.normal(1, units));
  }

  private void agree(Function<SeededMatrices, List<Op>> scene) {
    try (DeviceSpace tested = device().workspace();
        DeviceSpace trusted = reference().workspace()) {
      SeededMatrices one = new SeededMatrices(tested);
      SeededMatrices other = new SeededMatrices(trusted);
      List<Op> ops = scene.apply(one);
      List<float[]> actual = one.results(ops);
      List<float[]> expected = other.results(scene.apply(other));
      int index = 0;
      for (Op op : ops) {
        for (int output = 0; output < op.writes().size(); output++, index++) {
          String what = op.getClass().getSimpleName() + " output " + output;
          assertClose(actual.get(index), expected.get(index), what);
        }
      }
    }
  }

  private void assertClose(float[] actual, float[] expected, String what) {
    assertThat(actual).as(what).hasSameSizeAs(expected);
    double[] sizes =
        IntStream.range(0, expected.length).mapToDouble(i -> Math.abs(expected[i])).toArray();
    double typical = Math.max(0.01, Arrays.stream(sizes).average().orElseThrow());
    for (int i = 0; i < expected.length; i++) {
      double gap = Math.abs(actual[i] - expected[i]);
      if (Double.isNaN(gap) || gap > tolerance() * (sizes[i] + typical)) {
        throw new AssertionError(what + " at " + i + ": " + actual[i] + ", not " + expected[i]);
      }
    }
  }
}
