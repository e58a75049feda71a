package org.residua.engine.nd4j;

import static org.nd4j.linalg.ops.transforms.Transforms.relu;
import static org.nd4j.linalg.ops.transforms.Transforms.sqrt;
import static org.residua.engine.nd4j.Nd4jWorkspace.column;
import static org.residua.engine.nd4j.Nd4jWorkspace.get;
import static org.residua.engine.nd4j.Nd4jWorkspace.set;

import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.residua.engine.compute.LayerOp;
import org.residua.engine.compute.Matrix;

/** The layers. Axis 1 runs along the batch. */
final class LayerFormulas {
  private LayerFormulas() {}

  static void run(LayerOp op) {
    switch (op) {
      case LayerOp.Linear o -> {
        INDArray out = get(o.weights()).mmul(get(o.x())).addColumnVector(column(o.bias()));
        set(o.out(), o.rectify() ? relu(out) : out);
      }
      case LayerOp.Normalized o -> normalized(o);
      case LayerOp.NormalizedGradient o -> normalizedGradient(o);
      case LayerOp.InputGradient o -> {
        INDArray gradient = get(o.weights()).transpose().mmul(get(o.above()));
        set(o.gradient(), o.accumulate() ? gradient.add(get(o.gradient())) : gradient);
      }
      case LayerOp.WeightGradient o ->
          set(o.gradient(), get(o.above()).mmul(get(o.x()).transpose()));
    }
  }

  private static void normalized(LayerOp.Normalized op) {
    double n = op.x().rows();
    INDArray product = get(op.weights()).mmul(get(op.x()));
    INDArray mean = product.mean(true, 1);
    INDArray centred = product.subColumnVector(mean);
    INDArray variance = centred.mul(centred).mean(true, 1);
    INDArray precision = sqrt(variance.add(LayerOp.EPSILON)).rdiv(1);
    INDArray standard = centred.mulColumnVector(precision);
    set(op.norm().precision(), precision);
    set(op.norm().standard(), standard);
    set(op.out(), relu(affine(op.norm(), standard)));
    follow(op.running().feature(0), mean);
    follow(op.running().feature(1), variance.mul(n / (n - 1)));
  }

  private static void normalizedGradient(LayerOp.NormalizedGradient op) {
    double n = op.above().rows();
    INDArray standard = get(op.norm().standard());
    INDArray active = affine(op.norm(), standard).gt(0).castTo(DataType.FLOAT);
    INDArray g = get(op.weights()).transpose().mmul(get(op.above())).mul(active);
    INDArray gainGradient = g.mul(standard).sum(true, 1);
    INDArray shiftGradient = g.sum(true, 1);
    INDArray scale = column(op.norm().affine().feature(0)).mul(column(op.norm().precision()));
    set(op.affineGradient().feature(0), gainGradient);
    set(op.affineGradient().feature(1), shiftGradient);
    set(
        op.gradient(),
        g.subColumnVector(shiftGradient.div(n))
            .sub(standard.mulColumnVector(gainGradient.div(n)))
            .mulColumnVector(scale));
  }

  private static INDArray affine(LayerOp.Norm norm, INDArray standard) {
    return standard
        .mulColumnVector(column(norm.affine().feature(0)))
        .addColumnVector(column(norm.affine().feature(1)));
  }

  private static void follow(Matrix running, INDArray batch) {
    set(running, column(running).mul(1 - LayerOp.MOMENTUM).add(batch.mul(LayerOp.MOMENTUM)));
  }
}
