package org.residua.engine.contrast;

import java.util.Locale;

/** The ways to find what a target has that a background lacks. */
public enum ContrastMethod {
  PCA("PCA of the target alone"),
  CPCA("Contrastive PCA"),
  CLVM("Standard contrast"),
  ROBUST("Ignoring outliers"),
  ARD("Finding what is shared"),
  SPARSE("With the fewest markers"),
  CVAE("With a neural network");

  private final String title;

  ContrastMethod(String title) {
    this.title = title;
  }

  /** The name on the command line and in files. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether this is a cLVM with loadings S and W. */
  public boolean isLinearModel() {
    return this != PCA && this != CPCA && this != CVAE;
  }

  public String title() {
    return title;
  }
}
