package org.residua.engine.compare;

import java.util.List;

/**
 * A file's events in the K classes of an HCDVAE.
 *
 * @param anchored whether the classes were started on a mixture fitted to the file
 * @param classes each event's class, numbered from the largest; the last may have stayed empty
 * @param profiles one for each class that has events
 */
public record Exploration(
    String file,
    boolean simulated,
    List<String> channels,
    int k,
    boolean anchored,
    int[] classes,
    List<Profile> profiles,
    List<LayerMap> latent,
    List<Checkpoint> curve) {
  /**
   * What a class looks like.
   *
   * @param medians for each channel, in standard deviations from the mean of all the events
   */
  public record Profile(int events, double[] medians) {}

  public Exploration {
    channels = List.copyOf(channels);
    profiles = List.copyOf(profiles);
    latent = List.copyOf(latent);
    curve = List.copyOf(curve);
  }
}
