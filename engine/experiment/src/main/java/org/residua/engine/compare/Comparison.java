package org.residua.engine.compare;

import java.util.BitSet;
import java.util.List;

/**
 * A finished experiment, with what a report must say about it.
 *
 * @param labels where the labels came from, in words
 * @param positive the events labelled pathological; callers must not change the set
 */
public record Comparison(
    String file,
    boolean simulated,
    String labels,
    List<String> channels,
    int events,
    BitSet positive,
    ExperimentOptions settings,
    String device,
    List<MethodResult> results) {
  public Comparison {
    channels = List.copyOf(channels);
    results = List.copyOf(results);
  }
}
