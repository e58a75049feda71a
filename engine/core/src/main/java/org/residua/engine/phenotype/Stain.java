package org.residua.engine.phenotype;

/**
 * How much brighter than the controls a tube is stained on one axis, and how well that is known.
 */
record Stain(double shift, double variance) {
  static final Stain NONE = new Stain(0, 0);
}
