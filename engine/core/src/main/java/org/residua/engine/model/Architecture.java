package org.residua.engine.model;

import java.util.ArrayList;
import java.util.List;

/**
 * The sizes of an HCDVAE. Inference runs x, z1 ... zL, y, and generation runs back down.
 *
 * @param latent the units of each Gaussian layer, from the one next to x
 * @param upWidth the hidden units of each inference network
 * @param downWidth the hidden units of each generative network
 */
public record Architecture(
    int inputs, List<Integer> latent, int upWidth, int downWidth, int classes) {
  public static final int MOST_LAYERS = 16;
  public static final int MOST_UNITS = 2048;
  public static final int MOST_CLASSES = 64;

  public Architecture {
    latent = List.copyOf(latent);
    require(latent.size(), 1, MOST_LAYERS, "latent layers");
    require(inputs, 1, MOST_UNITS, "inputs");
    require(upWidth, 1, MOST_UNITS, "hidden units");
    require(downWidth, 1, MOST_UNITS, "hidden units");
    require(classes, 2, MOST_CLASSES, "classes");
    for (int units : latent) {
      require(units, 1, MOST_UNITS, "latent units");
    }
  }

  /** The network of the paper. */
  public static Architecture published(int inputs) {
    return new Architecture(inputs, List.of(128, 64, 32), 256, 128, 2);
  }

  /** Two classes share one logit, class 1's. */
  public int logits() {
    return classes == 2 ? 1 : classes;
  }

  /** The length of {@link Weights#values}: every network, then the log temperature. */
  public int size() {
    int size = 1;
    for (MlpShape network : networks()) {
      size += network.size();
    }
    return size;
  }

  /** The L + 1 inference networks from x upward, then the L + 1 generative ones, x's first. */
  List<MlpShape> networks() {
    int layers = latent.size();
    List<MlpShape> networks = new ArrayList<>();
    for (int level = 0; level <= layers; level++) {
      int outputs = level < layers ? 2 * units(level + 1) : logits();
      networks.add(new MlpShape(units(level), upWidth, outputs));
    }
    for (int level = 0; level <= layers; level++) {
      networks.add(new MlpShape(units(level + 1), downWidth, 2 * units(level)));
    }
    return networks;
  }

  /** The units at a level: x is level 0 and y is level L + 1. */
  int units(int level) {
    if (level == 0) {
      return inputs;
    }
    return level <= latent.size() ? latent.get(level - 1) : logits();
  }

  private static void require(int value, int least, int most, String what) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "A network has " + least + " to " + most + " " + what + ", not " + value);
    }
  }
}
