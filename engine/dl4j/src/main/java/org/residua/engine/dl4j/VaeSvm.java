package org.residua.engine.dl4j;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.deeplearning4j.nn.conf.layers.variational.GaussianReconstructionDistribution;
import org.deeplearning4j.nn.conf.layers.variational.VariationalAutoencoder;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.residua.engine.compare.Answer;
import org.residua.engine.compare.LayerMap;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.Split;
import org.residua.engine.compare.SupervisedMethod;
import org.residua.engine.compare.Trial;
import org.residua.engine.linear.Columns;
import org.residua.engine.work.Progress;

/**
 * A plain VAE, and a linear support vector machine on its latent means. DeepLearning4J's VAE has
 * one stochastic layer where the paper's has three; it is given the size of their topmost.
 */
public final class VaeSvm implements SupervisedMethod {
  private static final int LATENT = 32;

  /** LIBLINEAR keeps an object for each value, so a weighted sample stands for more than this. */
  private static final int MOST_HEALTHY = 100_000;

  /** For the service loader. */
  public VaeSvm() {}

  @Override
  public Method method() {
    return Method.VAE_SVM;
  }

  @Override
  public Answer run(Trial trial, Split split, int[] shown) {
    float[][] columns = trial.features().standardised();
    var vae =
        new VariationalAutoencoder.Builder()
            .encoderLayerSizes(256, 256)
            .decoderLayerSizes(128, 128)
            .pzxActivationFunction(Activation.IDENTITY)
            .reconstructionDistribution(new GaussianReconstructionDistribution(Activation.IDENTITY))
            .nIn(columns.length)
            .nOut(LATENT);
    var network = new MultiLayerNetwork(Networks.layers(trial.seed()).layer(vae.build()).build());
    network.init();
    try {
      Networks.train(
          trial, split, batch -> step(network, Columns.pick(columns, batch)), () -> Double.NaN);
      Progress progress = trial.progress();
      int[] rows = split.trainingSample(MOST_HEALTHY, new SplittableRandom(trial.seed()));
      float[][] means = encode(network, Columns.pick(columns, rows), progress.part(0.8, 0.85));
      float[] plane = plane(means, rows, split);
      INDArray normal = Networks.matrix(new float[][] {plane}, 0, LATENT);
      float[] margins =
          Networks.apply(
              x -> network.output(x).mmul(normal).addi(plane[LATENT]),
              1,
              columns,
              progress.part(0.9, 1))[0];
      var map = LayerMap.of("z", columns, shown, part -> encode(network, part, Progress.NONE));
      return Answer.ofMargins(margins, List.of(map), note(rows.length, split.training().length));
    } finally {
      network.close();
    }
  }

  private static double step(MultiLayerNetwork network, float[][] cells) {
    network.pretrainLayer(0, Networks.matrix(cells, 0, Split.BATCH));
    return network.getLayer(0).score();
  }

  private static float[][] encode(MultiLayerNetwork network, float[][] cells, Progress progress) {
    return Networks.apply(network::output, LATENT, cells, progress);
  }

  /** The separating plane's weights and then its offset, positive on the pathological side. */
  private static float[] plane(float[][] means, int[] rows, Split split) {
    var problem = new Problem();
    problem.l = rows.length;
    problem.n = LATENT + 1;
    problem.bias = 1;
    problem.y = Arrays.stream(rows).mapToDouble(row -> split.positive(row) ? 1 : -1).toArray();
    problem.x = new Feature[rows.length][LATENT + 1];
    for (int i = 0; i < rows.length; i++) {
      for (int unit = 0; unit <= LATENT; unit++) {
        problem.x[i][unit] = new FeatureNode(unit + 1, unit < LATENT ? means[unit][i] : 1);
      }
    }
    double pathological = Arrays.stream(rows).filter(split::positive).count();
    double eachStandsFor = (split.training().length - pathological) / (rows.length - pathological);
    var parameter = new Parameter(SolverType.L2R_L2LOSS_SVC, 1, 0.01);
    parameter.setWeights(new double[] {eachStandsFor}, new int[] {-1});
    Linear.disableDebugOutput();
    Model model = Linear.train(problem, parameter);
    int sign = model.getLabels()[0];
    var plane = new float[LATENT + 1];
    for (int unit = 0; unit <= LATENT; unit++) {
      plane[unit] = (float) (sign * model.getFeatureWeights()[unit]);
    }
    return plane;
  }

  private static String note(int used, int training) {
    String layers = "One stochastic layer, where the paper's VAE has three.";
    String sample =
        String.format(
            Locale.ROOT,
            " The SVM saw a weighted subsample: %,d of %,d training cells.",
            used,
            training);
    return used == training ? layers : layers + sample;
  }
}
