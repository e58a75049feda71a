package org.residua.engine.screen;

import java.util.Arrays;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.panel.Markers;

/** How much of a B cell each event is. It says where to look, and names nothing. */
public final class Lineage {
  /** Nothing with more side scatter than this many lymphocytes is a B cell, however large. */
  static final double MOST_SIDE = 5;

  private Lineage() {}

  /**
   * How far each event has come from unstained (0) to a mature B cell (1): by CD19, or by the other
   * B markers together, since CD19 is lost after some therapies.
   */
  public static float[] of(Normals normals, float[][] inputs) {
    int events = inputs[0].length;
    float[] byCd19 = new float[events];
    float[] byOthers = new float[events];
    int cd19 = normals.axes().indexOf(Markers.CD19);
    int[] others =
        Normals.B_MARKERS.stream()
            .mapToInt(normals.axes()::indexOf)
            .filter(axis -> axis >= 0 && axis < normals.axes().inputs() && axis != cd19)
            .filter(axis -> normals.axes().markers(axis).size() == 1 && normals.b()[axis] > 1.5)
            .toArray();
    addShare(byCd19, normals, inputs, cd19, 1);
    Arrays.stream(others)
        .forEach(a -> addShare(byOthers, normals, inputs, a, 0.85 / others.length));
    return greater(byCd19, byOthers, inputs[Axes.SIDE]);
  }

  private static float[] greater(float[] one, float[] other, float[] side) {
    float mostSide = (float) AlignedEvents.scatterLevel(Axes.SIDE, MOST_SIDE);
    for (int i = 0; i < one.length; i++) {
      one[i] = side[i] < mostSide ? Math.max(one[i], other[i]) : 0;
    }
    return one;
  }

  private static void addShare(
      float[] sum, Normals normals, float[][] inputs, int axis, double weight) {
    float unstained = (float) normals.unstained(axis);
    float factor = (float) (weight / Math.max(1, normals.b()[axis] - unstained));
    float[] levels = inputs[axis];
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * (levels[i] - unstained);
    }
  }
}
