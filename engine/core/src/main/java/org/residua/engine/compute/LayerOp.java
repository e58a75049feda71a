package org.residua.engine.compute;

import java.util.List;

/** The matrix products of a network, forward and backward. W is outputs by inputs. */
public sealed interface LayerOp extends Op {
  /** Added to a batch's variance before normalising. */
  float EPSILON = 1e-5f;

  /** A batch's share in the running statistics. */
  float MOMENTUM = 0.1f;

  /** out = W x + bias, then max(0, out) if {@code rectify}. */
  record Linear(Matrix x, Matrix weights, Matrix bias, boolean rectify, Matrix out)
      implements LayerOp {
    @Override
    public List<Matrix> reads() {
      return List.of(x, weights, bias);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(out);
    }
  }

  /**
   * What a batch-normalised layer keeps between its two passes.
   *
   * @param affine two features, gain and shift, with a row for each unit
   * @param standard each unit's W x, less its mean over the batch, times {@code precision}
   * @param precision one over each unit's standard deviation in the batch
   */
  record Norm(Matrix affine, Matrix standard, Matrix precision) {}

  /**
   * out = max(0, gain * standard + shift). Moves {@code running}, whose two features are each
   * unit's mean and unbiased variance, toward the batch's.
   */
  record Normalized(Matrix x, Matrix weights, Norm norm, Matrix running, Matrix out)
      implements LayerOp {
    @Override
    public List<Matrix> reads() {
      return List.of(x, weights, norm.affine());
    }

    @Override
    public List<Matrix> writes() {
      return List.of(norm.standard(), norm.precision(), running, out);
    }
  }

  /**
   * Takes {@code above}, the gradient at the next layer's product, back through that layer's {@code
   * weights} and this layer's rectifier and normalisation, to the gradient at this layer's product.
   */
  record NormalizedGradient(
      Matrix above, Matrix weights, Norm norm, Matrix affineGradient, Matrix gradient)
      implements LayerOp {
    @Override
    public List<Matrix> reads() {
      return List.of(above, weights, norm.affine(), norm.standard(), norm.precision());
    }

    @Override
    public List<Matrix> writes() {
      return List.of(affineGradient, gradient);
    }
  }

  /** gradient = W' above, added to what is there if {@code accumulate}. */
  record InputGradient(Matrix above, Matrix weights, boolean accumulate, Matrix gradient)
      implements LayerOp {
    @Override
    public List<Matrix> reads() {
      return List.of(above, weights);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(gradient);
    }
  }

  /** gradient = above x', in the shape of W. */
  record WeightGradient(Matrix above, Matrix x, Matrix gradient) implements LayerOp {
    @Override
    public List<Matrix> reads() {
      return List.of(above, x);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(gradient);
    }
  }
}
