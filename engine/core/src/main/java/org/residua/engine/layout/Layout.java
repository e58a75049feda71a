package org.residua.engine.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Plots in reading order. Without any, it stands for the panel's standard grid. */
public record Layout(List<Tile> tiles) {
  public static final int MOST_TILES = 48;
  public static final Layout STANDARD = new Layout(List.of());

  public Layout {
    tiles = List.copyOf(tiles);
    if (tiles.size() > MOST_TILES) {
      throw new IllegalArgumentException("A layout holds at most " + MOST_TILES + " plots.");
    }
  }

  public Layout with(int place, Tile tile) {
    return changed(all -> all.set(place, tile));
  }

  public Layout adding(int place, Tile tile) {
    return changed(all -> all.add(place, tile));
  }

  public Layout without(int place) {
    return changed(all -> all.remove(place));
  }

  public Layout moving(int from, int to) {
    return changed(all -> all.add(to, all.remove(from)));
  }

  private Layout changed(Consumer<List<Tile>> change) {
    List<Tile> all = new ArrayList<>(tiles);
    change.accept(all);
    return new Layout(all);
  }
}
