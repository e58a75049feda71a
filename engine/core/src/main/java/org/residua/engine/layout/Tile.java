package org.residua.engine.layout;

import java.util.List;

/**
 * One plot of a layout.
 *
 * @param axes one for a histogram, or two for a dot plot
 * @param population the id of the population that it shows
 * @param size how many columns of the grid it takes, and as many rows
 */
public record Tile(List<TileAxis> axes, String population, int size) {
  public static final int LARGEST = 3;

  public Tile {
    axes = List.copyOf(axes);
    if (axes.isEmpty() || axes.size() > 2 || size < 1 || size > LARGEST) {
      throw new IllegalArgumentException("a plot has one or two axes, and a size from 1 to 3");
    }
  }

  /** A small plot on the channels' usual axes. */
  public static Tile of(String population, String... channels) {
    return new Tile(List.of(channels).stream().map(TileAxis::usual).toList(), population, 1);
  }

  public Tile on(List<TileAxis> others) {
    return new Tile(others, population, size);
  }

  public Tile showing(String other) {
    return new Tile(axes, other, size);
  }

  public Tile sized(int other) {
    return new Tile(axes, population, other);
  }
}
