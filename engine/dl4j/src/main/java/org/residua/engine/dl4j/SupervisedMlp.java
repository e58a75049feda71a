package org.residua.engine.dl4j;

import java.util.List;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;
import org.residua.engine.compare.Answer;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.Split;
import org.residua.engine.compare.SupervisedMethod;
import org.residua.engine.compare.Trial;
import org.residua.engine.linear.Columns;
import org.residua.engine.work.Progress;

/** A classifier with two hidden layers of 256 units, trained on the labels by cross-entropy. */
public final class SupervisedMlp implements SupervisedMethod {
  private static final int WIDTH = 256;

  /** For the service loader. */
  public SupervisedMlp() {}

  @Override
  public Method method() {
    return Method.MLP;
  }

  @Override
  public Answer run(Trial trial, Split split, int[] shown) {
    float[][] columns = trial.features().standardised();
    var output = new OutputLayer.Builder(LossFunction.XENT).activation(Activation.SIGMOID);
    var layers =
        Networks.layers(trial.seed())
            .layer(new DenseLayer.Builder().nIn(columns.length).nOut(WIDTH).build())
            .layer(new DenseLayer.Builder().nIn(WIDTH).nOut(WIDTH).build())
            .layer(output.nIn(WIDTH).nOut(1).build());
    int[] testRows = split.test();
    float[][] test = Columns.pick(columns, testRows);
    var network = new MultiLayerNetwork(layers.build());
    network.init();
    try {
      Networks.train(
          trial,
          split,
          batch -> step(network, Columns.pick(columns, batch), labels(split, batch)),
          () -> split.score(testRows, margins(network, test, Progress.NONE)).mcc());
      float[] margins = margins(network, columns, trial.progress().part(0.8, 1));
      return Answer.ofMargins(margins, List.of(), "Trained on the same batches as the HCDVAE.");
    } finally {
      network.close();
    }
  }

  private static float[][] labels(Split split, int[] batch) {
    var labels = new float[1][batch.length];
    for (int i = 0; i < batch.length; i++) {
      labels[0][i] = split.positive(batch[i]) ? 1 : 0;
    }
    return labels;
  }

  private static double step(MultiLayerNetwork network, float[][] cells, float[][] labels) {
    network.fit(Networks.matrix(cells, 0, Split.BATCH), Networks.matrix(labels, 0, Split.BATCH));
    return network.score();
  }

  private static float[] margins(MultiLayerNetwork network, float[][] cells, Progress progress) {
    return Networks.apply(x -> network.output(x).subi(0.5), 1, cells, progress)[0];
  }
}
