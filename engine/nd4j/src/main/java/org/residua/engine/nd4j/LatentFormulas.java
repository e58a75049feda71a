package org.residua.engine.nd4j;

import static org.nd4j.linalg.ops.transforms.Transforms.abs;
import static org.nd4j.linalg.ops.transforms.Transforms.exp;
import static org.nd4j.linalg.ops.transforms.Transforms.log;
import static org.nd4j.linalg.ops.transforms.Transforms.log1p;
import static org.nd4j.linalg.ops.transforms.Transforms.relu;
import static org.nd4j.linalg.ops.transforms.Transforms.sigmoid;
import static org.nd4j.linalg.ops.transforms.Transforms.sqrt;
import static org.residua.engine.nd4j.Nd4jWorkspace.scalar;
import static org.residua.engine.nd4j.Nd4jWorkspace.set;

import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.Matrix;

/** The stochastic layers. Axis 0 runs along a cell's units or classes. */
final class LatentFormulas {
  private LatentFormulas() {}

  static void run(LatentOp op) {
    switch (op) {
      case LatentOp.Sample o -> sample(o);
      case LatentOp.SampleGradient o -> sampleGradient(o);
      case LatentOp.Likelihood o -> likelihood(o);
      case LatentOp.Concrete o -> concrete(o);
      case LatentOp.ConcreteGradient o -> concreteGradient(o);
    }
  }

  private static void sample(LatentOp.Sample op) {
    INDArray variance = variance(op.head());
    INDArray gap = sqrt(variance).mul(get(op.noise()));
    set(op.z(), get(means(op.head())).add(gap));
    set(op.logDensity(), logNormal(gap, variance));
  }

  private static void sampleGradient(LatentOp.SampleGradient op) {
    Matrix head = op.sample().head();
    INDArray variance = variance(head);
    INDArray dz = get(op.zGradient());
    INDArray throughZ = dz.mul(get(op.sample().noise())).div(sqrt(variance).mul(2));
    INDArray throughDensity = variance.rdiv(-scalar(op.weight()) / 2);
    setHeadGradient(head, dz, throughZ.add(throughDensity), op.headGradient());
  }

  private static void likelihood(LatentOp.Likelihood op) {
    INDArray variance = variance(op.head());
    INDArray gap = get(op.value()).sub(get(means(op.head())));
    set(op.logDensity(), logNormal(gap, variance));
    LatentOp.Gradients out = op.gradients();
    if (out != null) {
      float weight = scalar(out.weight());
      INDArray pull = gap.div(variance);
      INDArray atVariance = variance.rdiv(1).sub(pull.mul(pull)).mul(weight / 2);
      set(out.value(), pull.mul(weight));
      setHeadGradient(op.head(), pull.mul(-weight), atVariance, out.head());
    }
  }

  private static void concrete(LatentOp.Concrete op) {
    INDArray logits = everyClass(op, op.logits());
    double temperature = Math.exp(scalar(op.logTemperature()));
    INDArray logY = logSoftmax(logits.add(get(op.noise())).div(temperature));
    INDArray posterior = logConcrete(logY, logits, temperature);
    INDArray prior = logConcrete(logY, Nd4j.zerosLike(logits), temperature);
    setClasses(op.y(), exp(logY));
    set(op.divergence(), posterior.sub(prior));
  }

  /** The density of the log of a Concrete sample, less the terms that hold no logit. */
  private static INDArray logConcrete(INDArray logY, INDArray logits, double temperature) {
    return logSoftmax(logits.sub(logY.mul(temperature))).sum(true, 0);
  }

  private static void concreteGradient(LatentOp.ConcreteGradient op) {
    LatentOp.Concrete sample = op.sample();
    int classes = sample.noise().features();
    double temperature = Math.exp(scalar(sample.logTemperature()));
    INDArray logits = everyClass(sample, sample.logits());
    INDArray noisy = logits.add(get(sample.noise()));
    INDArray y = exp(logSoftmax(noisy.div(temperature)));
    INDArray dy = everyClass(sample, op.yGradient());
    INDArray throughY = y.mul(dy.subRowVector(y.mul(dy).sum(true, 0))).div(temperature);
    INDArray throughKl = exp(logSoftmax(noisy.neg())).mul(classes).rsub(1);

    INDArray known = get(op.anchors().classes());
    INDArray oneHot = Nd4j.zerosLike(logits);
    for (int k = 0; k < classes; k++) {
      oneHot.putRow(k, known.eq(k).castTo(DataType.DOUBLE));
    }
    INDArray logQ = logSoftmax(logits);
    INDArray throughAnchors = exp(logQ).mulRowVector(oneHot.sum(true, 0)).sub(oneHot);

    set(op.anchors().crossEntropy(), oneHot.mul(logQ).sum(true, 0).neg());
    set(op.temperatureGradient(), throughY.mul(noisy).sum(true, 0).neg());
    setClasses(
        op.logitGradient(),
        throughY
            .add(throughKl.mul(scalar(op.weight())))
            .add(throughAnchors.mul(scalar(op.anchors().weight()))));
  }

  /** Puts a row of zeros for class 0 above a matrix that leaves it out. */
  private static INDArray everyClass(LatentOp.Concrete op, Matrix matrix) {
    INDArray values = get(matrix);
    return matrix.features() == op.noise().features()
        ? values
        : Nd4j.vstack(Nd4j.zerosLike(values), values);
  }

  private static void setClasses(Matrix out, INDArray everyClass) {
    long classes = everyClass.size(0);
    var kept = NDArrayIndex.interval(classes - out.features(), classes);
    set(out, everyClass.get(kept, NDArrayIndex.all()));
  }

  private static INDArray logSoftmax(INDArray x) {
    INDArray shifted = x.subRowVector(x.max(true, 0));
    return shifted.subRowVector(log(exp(shifted).sum(true, 0)));
  }

  private static INDArray logNormal(INDArray gap, INDArray variance) {
    return gap.mul(gap).div(variance).add(log(variance.mul(2 * Math.PI))).sum(true, 0).mul(-0.5);
  }

  private static INDArray variance(Matrix head) {
    INDArray raw = get(raw(head));
    return relu(raw).add(log1p(exp(abs(raw).neg()), false)).add(LatentOp.VARIANCE_FLOOR);
  }

  private static void setHeadGradient(Matrix head, INDArray mean, INDArray variance, Matrix out) {
    set(means(out), mean);
    set(raw(out), variance.mul(sigmoid(get(raw(head)))));
  }

  /** In double precision, so that the formulas can be the plain ones, which cancel digits. */
  private static INDArray get(Matrix matrix) {
    return Nd4jWorkspace.get(matrix).castTo(DataType.DOUBLE);
  }

  private static Matrix means(Matrix head) {
    return head.features(0, head.features() / 2);
  }

  private static Matrix raw(Matrix head) {
    return head.features(head.features() / 2, head.features());
  }
}
