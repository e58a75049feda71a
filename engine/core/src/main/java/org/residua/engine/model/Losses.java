package org.residua.engine.model;

/**
 * The mean losses of a cell over some steps, in nats and without their weights.
 *
 * @param reconstruction -log p(x|z1)
 * @param divergence the KL term, over all latent layers and y
 * @param anchor the cross-entropy of an anchored cell, or 0 without any
 */
public record Losses(double reconstruction, double divergence, double anchor) {
  public double negativeElbo() {
    return reconstruction + divergence;
  }
}
