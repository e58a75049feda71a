package org.residua.engine.contrast;

import java.util.Locale;

/** The ways to find what a target has that a background lacks. */
public enum ContrastMethod {
  PCA("PCA"),
  CPCA("Contrastive PCA"),
  CLVM("Gaussian cLVM"),
  ROBUST("Robust cLVM"),
  ARD("cLVM with ARD"),
  SPARSE("Sparse cLVM"),
  CVAE("Contrastive VAE");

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
