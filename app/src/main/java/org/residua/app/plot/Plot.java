package org.residua.app.plot;

/**
 * A description of a plot, which shares its columns and can be drawn at any size on any surface.
 */
public interface Plot {
  /** Says what the plot shows, for screen readers and file names. */
  String description();

  /** Draws inside the box and tells where the data went. */
  Frame draw(Surface surface, Box box, Palette palette);
}
