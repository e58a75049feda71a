package org.residua.engine.model;

import static org.residua.engine.model.MlpShape.HIDDEN_LAYERS;

import java.util.ArrayList;
import java.util.List;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.LayerOp;
import org.residua.engine.compute.Matrix;

/**
 * A network in training, applied to one batch. Creating it puts its forward pass on the tape;
 * {@link #backward} and {@link #update} follow, once each.
 */
public final class Mlp {
  private final Tape tape;
  private final MlpShape shape;
  private final Matrix values;
  private final Matrix gradient;
  private final Matrix running;
  private final List<Matrix> inputs = new ArrayList<>();
  private final List<LayerOp.Norm> norms = new ArrayList<>();
  private final Matrix output;

  /** Takes values in the order of {@link MlpShape}. */
  public Mlp(Tape tape, MlpShape shape, float[] start, Matrix input) {
    this.tape = tape;
    this.shape = shape;
    values = tape.matrix(1, shape.trainable());
    gradient = tape.like(values);
    running = tape.matrix(1, shape.size() - shape.trainable());
    tape.workspace().write(values, start);
    tape.workspace()
        .write(running.buffer(), running.offset(), start, shape.trainable(), running.rows());
    inputs.add(input);
    int hidden = shape.hidden();
    for (int layer = 0; layer < HIDDEN_LAYERS; layer++) {
      Matrix out = tape.matrix(hidden, input.rows());
      var norm = new LayerOp.Norm(affine(values, layer), tape.like(out), tape.matrix(1, hidden));
      Matrix statistics = running.part(2 * hidden * layer, 2, hidden);
      tape.add(
          new LayerOp.Normalized(inputs.getLast(), weights(values, layer), norm, statistics, out));
      norms.add(norm);
      inputs.add(out);
    }
    output = tape.matrix(shape.outputs(), input.rows());
    Matrix last = weights(values, HIDDEN_LAYERS);
    tape.add(new LayerOp.Linear(inputs.getLast(), last, bias(values), false, output));
  }

  public Matrix output() {
    return output;
  }

  /** The backward pass, for a network whose input is data. */
  public void backward(Matrix outputGradient) {
    throughLayers(outputGradient);
  }

  /** The backward pass, down to its input's gradient, which it overwrites or adds to. */
  public void backward(Matrix outputGradient, Matrix inputGradient, boolean accumulate) {
    Matrix first = throughLayers(outputGradient);
    tape.add(new LayerOp.InputGradient(first, weights(values, 0), accumulate, inputGradient));
  }

  public void update(Adam adam) {
    adam.update(values, gradient);
  }

  /** Its values now, in the order of {@link MlpShape}. */
  public float[] values() {
    float[] all = new float[shape.size()];
    tape.workspace().read(values.buffer(), values.offset(), all, 0, values.rows());
    tape.workspace().read(running.buffer(), running.offset(), all, values.rows(), running.rows());
    return all;
  }

  /** The last step's gradient, for the values before the running statistics. */
  public float[] gradient() {
    return tape.workspace().read(gradient);
  }

  /** Returns the gradient at the first layer's product. */
  private Matrix throughLayers(Matrix outputGradient) {
    tape.add(new BatchOp.Sum(outputGradient, false, bias(gradient)));
    Matrix above = outputGradient;
    for (int layer = HIDDEN_LAYERS; layer > 0; layer--) {
      Matrix below = tape.passing(inputs.get(layer), layer);
      Matrix affine = affine(gradient, layer - 1);
      tape.add(
          new LayerOp.NormalizedGradient(
              above, weights(values, layer), norms.get(layer - 1), affine, below));
      tape.add(new LayerOp.WeightGradient(above, inputs.get(layer), weights(gradient, layer)));
      above = below;
    }
    tape.add(new LayerOp.WeightGradient(above, inputs.getFirst(), weights(gradient, 0)));
    return above;
  }

  private Matrix weights(Matrix flat, int layer) {
    return flat.part(shape.weightsAt(layer), shape.fanOut(layer), shape.fanIn(layer));
  }

  private Matrix affine(Matrix flat, int layer) {
    return flat.part(shape.affineAt(layer), 2, shape.hidden());
  }

  private Matrix bias(Matrix flat) {
    return flat.part(shape.affineAt(HIDDEN_LAYERS), 1, shape.outputs());
  }
}
