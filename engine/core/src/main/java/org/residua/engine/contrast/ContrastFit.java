package org.residua.engine.contrast;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Where each row lies in the contrastive space, and which columns make that space.
 *
 * @param scaling the one that was used; never automatic
 * @param target the target's coordinates, by dimension and row
 * @param background the background's coordinates in the same space
 * @param markers one per column, in the columns' order
 * @param objective of an iterative fit after each round; empty for the others
 */
public record ContrastFit(
    ContrastMethod method,
    Scaling scaling,
    float[][] target,
    float[][] background,
    List<Marker> markers,
    Detail detail,
    double[] objective) {
  /**
   * One column's part in the contrast.
   *
   * @param loadings on each dimension, in the scaled columns' units, or in the data's one unit
   * @param weight how much of the contrast runs through this column; 1 for the leading one
   * @param shift the target's centre less the background's, in the background's spreads
   */
  public record Marker(String name, double[] loadings, double weight, double shift) {}

  /** What a method found besides its space. */
  public sealed interface Detail {}

  /** PCA: the share of the target's variance along each dimension. */
  public record Explained(double[] shares) implements Detail {}

  /** Contrastive PCA: the alpha that was given or chosen. */
  public record Alpha(double alpha) implements Detail {}

  /**
   * A linear cLVM.
   *
   * @param sharedVariances what each shared dimension explains, largest first; zero if dropped
   * @param penalty on the markers; zero for all but the sparse model
   */
  public record Latent(double[] sharedVariances, double noise, double penalty) implements Detail {
    public int sharedKept() {
      return (int) Arrays.stream(sharedVariances).filter(variance -> variance > 0).count();
    }
  }

  /** The contrastive VAE: the target rebuilt from t alone, by column and row, in its own units. */
  public record Denoised(float[][] columns) implements Detail {}

  /** The markers with any part in the contrast, leading one first. */
  public List<Marker> leading() {
    return markers.stream()
        .filter(marker -> marker.weight() > 0)
        .sorted(Comparator.comparingDouble(marker -> -marker.weight()))
        .toList();
  }
}
