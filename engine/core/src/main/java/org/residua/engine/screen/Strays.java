package org.residua.engine.screen;

import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;

/** B cells that score as CLL one by one, whether or not they form a population. */
public final class Strays {
  private Strays() {}

  /** The candidates inside the gates that are B cells of a lymphocyte's size, and score as CLL. */
  public static int[] of(Candidates cells, Normals normals) {
    int[] high =
        Columns.filter(
            Columns.range(cells.neighbours(), cells.size()),
            cell -> cells.scores()[cell] > 0.95f && cells.gated().get(cell));
    float[][] inputs = Columns.pick(cells.inputs(), high);
    float[] lineage = Lineage.of(normals, inputs);
    double leastForward = AlignedEvents.scatterLevel(Axes.FORWARD, 0.7);
    double mostSide = AlignedEvents.scatterLevel(Axes.SIDE, 1.6);
    // Dye aggregates score high now and then, but have CD3 too.
    int cd3 = normals.axes().indexOf(Markers.CD3);
    return IntStream.range(0, high.length)
        .filter(i -> lineage[i] > 0.6f)
        .filter(i -> inputs[Axes.FORWARD][i] > leastForward && inputs[Axes.SIDE][i] < mostSide)
        .filter(i -> cd3 < 0 || cd3 >= inputs.length || inputs[cd3][i] < normals.b()[cd3] + 1.2)
        .map(i -> high[i])
        .toArray();
  }
}
