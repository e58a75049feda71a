package org.residua.engine.assay;

/**
 * A population of one training file, as it would be with the assay's usual staining.
 *
 * @param file the place of that file among the model's, or -1 if it is not known
 * @param name its kind, as the table of phenotypes calls it; empty for normal B cells of any kind
 * @param centre on every axis, with NaN on those that were not searched
 * @param spread its width on the same axes
 * @param share its cells as a share of the leukocytes, or NaN if that is not known
 * @param width how many times wider it is than one kind of cell
 * @param weight one over the number of training files like its own
 */
public record KnownPopulation(
    int file,
    String name,
    double[] centre,
    double[] spread,
    double share,
    double width,
    double weight) {

  public KnownPopulation withWeight(double other) {
    return new KnownPopulation(file, name, centre, spread, share, width, other);
  }
}
