package org.residua.app.plot;

import java.util.Arrays;
import java.util.BitSet;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.screen.LatentMap;
import org.residua.engine.work.Progress;

/** A sample's events in the first two principal components of one of a model's latent layers. */
public record LatentPlane(String title, Axis x, Axis y, float[] across, float[] up) {
  /**
   * Projects the chosen rows; the others have no place. The axes come from the model alone.
   *
   * @param layer counted from 0, next to the data
   */
  public static LatentPlane of(
      LatentMap map, int layer, AlignedEvents events, BitSet rows, Progress progress) {
    int[] chosen = rows.stream().toArray();
    float[][] places =
        spread(map.project(events, chosen, layer, progress), chosen, events.sample().events());
    LatentMap.Plane plane = map.plane(layer);
    return new LatentPlane(
        "Cell map, layer " + (layer + 1),
        Axis.linear(component(plane, 0), plane.left(), plane.right()),
        Axis.linear(component(plane, 1), plane.bottom(), plane.top()),
        places[0],
        places[1]);
  }

  /** The first two coordinates of some rows, each at its own row among all the events. */
  public static float[][] spread(float[][] packed, int[] rows, int events) {
    float[][] places = new float[2][events];
    for (int axis = 0; axis < 2; axis++) {
      Arrays.fill(places[axis], Float.NaN);
      for (int i = 0; i < rows.length; i++) {
        places[axis][rows[i]] = packed[axis][i];
      }
    }
    return places;
  }

  public Scatter scatter(Layers layers, Scope scope) {
    return new Scatter(title, x, y, layers.dots(across, up, scope)).noted(scope.title());
  }

  private static String component(LatentMap.Plane plane, int index) {
    return Axis.difference(index, plane.pca().explained(index));
  }
}
