package org.residua.engine.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.assay.Normals;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.mixture.Growth;
import org.residua.engine.mixture.Mixture;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.work.Progress;

/** Fits the mixture that says what the controls' candidates for CLL look like. */
final class Background {
  private static final int POINTS = 8000;

  private Background() {}

  static List<Component> of(List<Donor> controls, Normals normals, Progress progress) {
    float[][] cells = Columns.join(controls.stream().map(Donor::candidates).toList());
    float[] scores = CellScorer.textbook(normals).score(cells);
    Cloud cloud = Cloud.thin(cells, i -> scores[i] > 0.05, POINTS);
    Growth growth =
        new Growth(new Mixture(cloud, List.of(cloud.haze()), normals.spread()), new int[0]);
    float[] any = new float[cloud.size()];
    Arrays.fill(any, 1);
    growth.seek(any, true, 8, progress.part(0, 0.4));
    growth.settle();
    growth.seek(any, false, 10, progress.part(0.4, 1));
    growth.settle();
    Mixture mixture = growth.settle();
    return IntStream.range(0, mixture.size())
        .filter(k -> mixture.count(k) > 0)
        .mapToObj(mixture::component)
        .toList();
  }
}
