package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Normals;
import org.residua.engine.compute.Device;
import org.residua.engine.linear.Columns;
import org.residua.engine.linear.Moments;
import org.residua.engine.linear.Pca;
import org.residua.engine.model.Scorer;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.PhenotypeTable;
import org.residua.engine.work.Progress;

/**
 * The first two principal components of a model's latent layers. They come from the model alone, so
 * all its samples share one space and the axes stay put. Any threads may call it at once.
 */
public final class LatentMap implements AutoCloseable {
  private static final int EVENTS_AT_ONCE = 1 << 16;
  private static final int CELLS_OF_EACH_KIND = 1500;

  /** The part of a layer's plane in which the model's own cells lie, with a margin. */
  public record Plane(Pca pca, double left, double right, double bottom, double top) {}

  private final AssayModel model;
  private final Scorer network;
  private final Map<Integer, Plane> planes = new ConcurrentHashMap<>();

  public LatentMap(AssayModel model, Device device) {
    this.model = model;
    network = new Scorer(device, model.weights());
  }

  /** The number of Gaussian layers. They are counted from 0, next to the data. */
  public int layers() {
    return model.weights().architecture().latent().size();
  }

  public Plane plane(int layer) {
    return planes.computeIfAbsent(layer, this::fit);
  }

  /** The two coordinates of some events, as {@code [coordinate][event]}. */
  public float[][] project(AlignedEvents events, int[] rows, int layer, Progress progress) {
    Pca pca = plane(layer).pca();
    List<float[][]> parts = new ArrayList<>();
    parts.add(new float[2][0]);
    for (int from = 0; from < rows.length; from += EVENTS_AT_ONCE) {
      progress.report("Mapping the cells", (double) from / rows.length);
      int[] part = Arrays.copyOfRange(rows, from, Math.min(rows.length, from + EVENTS_AT_ONCE));
      parts.add(pca.projection().apply(network.latent(layer, events.inputs(part), 0, part.length)));
    }
    return Columns.join(parts);
  }

  @Override
  public void close() {
    network.close();
  }

  /** Leukocytes, B cells and CLL weigh the same, or the plane would show granulocytes alone. */
  private Plane fit(int layer) {
    Normals normals = model.reference().normals();
    double[] clone = Atlas.of(PhenotypeTable.USUAL, normals).typicalCentre();
    float[][] bCells = some(model.controls().bCells());
    float[][] cells =
        Columns.join(
            List.of(
                some(model.controls().leukocytes()),
                bCells,
                Columns.moved(bCells, normals.b(), clone)));
    float[][] latent = network.latent(layer, cells, 0, cells[0].length);
    Pca pca = Pca.of(Moments.of(latent), 2);
    float[][] coordinates = pca.projection().apply(latent);
    double[] across = span(coordinates[0]);
    double[] up = span(coordinates[1]);
    return new Plane(pca, across[0], across[1], up[0], up[1]);
  }

  private float[][] some(float[][] cells) {
    return Columns.pick(
        Arrays.copyOf(cells, model.axes().inputs()),
        Columns.draw(cells[0].length, CELLS_OF_EACH_KIND));
  }

  private static double[] span(float[] values) {
    double[] ends = Columns.quantiles(values, 0.001, 0.999);
    double margin = Math.max(0.12 * (ends[1] - ends[0]), 1e-3);
    return new double[] {ends[0] - margin, ends[1] + margin};
  }
}
