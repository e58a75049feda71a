package org.residua.engine.compare;

/** A baseline that trains on the labels. Modules offer these through the service loader. */
public interface SupervisedMethod {
  Method method();

  /**
   * Trains on the split's training part and classifies every event.
   *
   * @param shown the events to draw in latent plots
   */
  Answer run(Trial trial, Split split, int[] shown);
}
