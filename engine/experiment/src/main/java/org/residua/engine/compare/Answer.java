package org.residua.engine.compare;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What a method made of a file.
 *
 * @param groups each event's cluster or class, from 0; class 1 is pathological
 * @param latent a plot for each latent layer, if the method has any
 * @param note what a reader should know of this run, such as where it stopped
 */
public record Answer(int[] groups, Scoring scoring, List<LayerMap> latent, String note) {
  /** Which events a method is judged on. */
  public enum Scoring {
    /** Class 1, on the quarter of the events that it did not train on. */
    TEST_SPLIT("test split"),
    /** Class 1, on every event. */
    ALL_EVENTS("all events"),
    /** The one cluster that matches the labels best, on every event. */
    BEST_CLUSTER("best cluster");

    private final String words;

    Scoring(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  public Answer {
    latent = List.copyOf(latent);
  }

  /** A classifier's answer, from a number for each event that is above 0 for pathological. */
  public static Answer ofMargins(float[] margins, List<LayerMap> latent, String note) {
    int[] classes = IntStream.range(0, margins.length).map(i -> margins[i] > 0 ? 1 : 0).toArray();
    return new Answer(classes, Scoring.TEST_SPLIT, latent, note);
  }
}
