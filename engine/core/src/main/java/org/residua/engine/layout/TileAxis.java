package org.residua.engine.layout;

import org.jspecify.annotations.Nullable;
import org.residua.engine.scale.DisplayScale;

/**
 * One axis of a plot.
 *
 * @param channel as a gate names it: CD19, FSC-A, or the file's own name
 * @param scale with its range; absent for the channel's usual one
 */
public record TileAxis(String channel, @Nullable DisplayScale scale) {
  public static TileAxis usual(String channel) {
    return new TileAxis(channel, null);
  }
}
