package org.residua.engine.contrast.neural;

import java.util.Arrays;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.Matrix;
import org.residua.engine.model.Adam;
import org.residua.engine.model.FrozenMlp;
import org.residua.engine.model.Mlp;
import org.residua.engine.model.MlpShape;
import org.residua.engine.model.Tape;

/** One half of the model in training: an encoder, a standard normal latent, and its decoder. */
final class Coder {
  /** The raw variance whose softplus, with the floor added, is one. */
  static final float UNIT_VARIANCE =
      (float) StrictMath.log(StrictMath.expm1(1 - LatentOp.VARIANCE_FLOOR));

  private final Tape tape;
  private final MlpShape encoderShape;
  private final MlpShape decoderShape;
  private final Mlp encoder;
  private final Mlp decoder;
  private final LatentOp.Sample sample;

  /** For each row, the log density of its sample under the posterior and under the prior. */
  private final Matrix densities;

  Coder(Tape tape, Matrix input, int dimensions, int hidden, CounterNoise random) {
    this.tape = tape;
    encoderShape = new MlpShape(input.features(), hidden, 2 * dimensions);
    decoderShape = new MlpShape(dimensions, hidden, input.features());
    densities = tape.matrix(2, input.rows());
    encoder = new Mlp(tape, encoderShape, encoderShape.initial(random.split(0)), input);
    Matrix noise = tape.noise(BatchOp.Distribution.NORMAL, dimensions, input.rows());
    sample =
        tape.add(
            new LatentOp.Sample(encoder.output(), noise, tape.like(noise), densities.feature(0)));
    decoder = new Mlp(tape, decoderShape, decoderShape.initial(random.split(1)), sample.z());
  }

  Matrix output() {
    return decoder.output();
  }

  Matrix densities() {
    return densities;
  }

  /** From the gradient at the output, and the weight of each row's KL divergence in the loss. */
  void backward(Matrix outputGradient, Matrix weight) {
    Matrix prior = tape.like(sample.head());
    float[] standard = new float[prior.features() * prior.rows()];
    Arrays.fill(standard, standard.length / 2, standard.length, UNIT_VARIANCE);
    tape.workspace().write(prior, standard);
    Matrix atLatent = tape.like(sample.z());
    var into = new LatentOp.Gradients(weight, tape.like(prior), atLatent);
    tape.add(new LatentOp.Likelihood(prior, sample.z(), densities.feature(1), into));
    decoder.backward(outputGradient, atLatent, true);
    Matrix atHead = tape.like(sample.head());
    tape.add(new LatentOp.SampleGradient(sample, atLatent, weight, atHead));
    encoder.backward(atHead);
  }

  void update(Adam adam) {
    encoder.update(adam);
    decoder.update(adam);
  }

  FrozenMlp encoder() {
    return new FrozenMlp(encoderShape, encoder.values());
  }

  FrozenMlp decoder() {
    return new FrozenMlp(decoderShape, decoder.values());
  }
}
