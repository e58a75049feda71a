package org.residua.engine.screen;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Hill;
import org.residua.engine.mixture.Mixture;
import org.residua.engine.panel.Markers;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.prepare.Lymphocytes;

/** Measures the populations that a search found, for naming. */
final class Sightings {
  /** A population is tried as the edge of this many larger ones. */
  private static final int SLOPES = 3;

  /** A cell shows a light chain when that is this much brighter than the other, a factor of two. */
  private static final float ONE_CHAIN = 0.7f;

  private final Candidates cells;
  private final Normals normals;
  private final Mixture mixture;
  private final List<Hill> hills;

  private Sightings(Candidates cells, Normals normals, Mixture mixture, List<Hill> hills) {
    this.cells = cells;
    this.normals = normals;
    this.mixture = mixture;
    this.hills = hills;
  }

  /** Takes the hills from the largest down. */
  static List<Sighting> of(Candidates cells, Normals normals, Mixture mixture, List<Hill> hills) {
    Sightings sightings = new Sightings(cells, normals, mixture, hills);
    return IntStream.range(0, hills.size()).mapToObj(sightings::of).toList();
  }

  /** A hill's points, each weighted by the events that it holds of them. */
  static Cloud members(Mixture mixture, Hill hill) {
    return Cloud.join(hill.components().stream().map(mixture::members).toArray(Cloud[]::new));
  }

  private Sighting of(int number) {
    Hill hill = hills.get(number);
    Cloud members = members(mixture, hill);
    double[] chains = chains(members);
    return new Sighting(
        onEveryAxis(hill.shape().centre()),
        onEveryAxis(hill.shape().spread()),
        hill.count(),
        hill.count() / Math.max(1, cells.leukocytes()),
        hill.shape().widthAgainst(Search.usualSpread(cells, normals)),
        members.mean(cells.scores()),
        chains[0],
        chains[1],
        slopes(number));
  }

  private List<Sighting.Slope> slopes(int number) {
    Hill hill = hills.get(number);
    float[][] centre = Columns.of(hill.shape().centre());
    double[] heights = hills.stream().limit(number).mapToDouble(h -> h.heightAt(centre)).toArray();
    List<Integer> nearest =
        IntStream.range(0, number)
            .boxed()
            .sorted(Comparator.comparingDouble(larger -> -heights[larger]))
            .limit(SLOPES)
            .toList();
    double[] lowest = hill.lowestOnWaysTo(nearest.stream().map(hills::get).toList(), mixture);
    return IntStream.range(0, lowest.length)
        .mapToObj(i -> new Sighting.Slope(nearest.get(i), lowest[i]))
        .toList();
  }

  /** Kappa and lambda, scaled to as many points as say as much as the weighted ones. */
  private double[] chains(Cloud members) {
    int kappa = cells.axes().indexOf(Markers.KAPPA);
    int lambda = cells.axes().indexOf(Markers.LAMBDA);
    double[] chains = new double[2];
    double squares = Double.MIN_NORMAL;
    for (int i = 0; kappa >= 0 && lambda >= 0 && i < members.size(); i++) {
      int cell = members.rows()[i];
      float lead = cells.levels()[kappa][cell] - cells.levels()[lambda][cell];
      float weight = members.weights()[i];
      if (Math.abs(lead) > ONE_CHAIN
          && cells.levels()[lead > 0 ? kappa : lambda][cell] > Lymphocytes.STAINED) {
        chains[lead > 0 ? 0 : 1] += weight;
        squares += weight * Math.max(1, weight);
      }
    }
    double shown = chains[0] + chains[1];
    // Where most cells show neither, the rest are noise or neighbours.
    double factor = shown < 0.4 * members.events() ? 0 : shown / squares;
    return new double[] {factor * chains[0], factor * chains[1]};
  }

  private double[] onEveryAxis(double[] onSearched) {
    double[] values = new double[cells.axes().size()];
    Arrays.fill(values, Double.NaN);
    int[] searched = cells.searched();
    for (int i = 0; i < searched.length; i++) {
      values[searched[i]] = onSearched[i];
    }
    return values;
  }
}
