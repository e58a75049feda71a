package org.residua.engine.contrast.latent;

/** Which linear cLVM to fit. */
public sealed interface Variant {
  /** Gaussian likelihood, and no prior on the loadings. */
  record Gaussian() implements Variant {}

  /** A Student's t likelihood for each row, so that a far row weighs little. */
  record Robust(double degreesOfFreedom) implements Variant {}

  /** Automatic relevance determination: a prior on the variance of each shared dimension. */
  record Relevance(InverseGamma prior) implements Variant {}

  /**
   * A group penalty on each marker's row of W.
   *
   * @param penalty about how strongly a marker must correlate with t, beyond what is shared, to
   *     stay
   */
  record Sparse(double penalty) implements Variant {}
}
