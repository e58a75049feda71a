package org.residua.engine.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.linear.Moments;

/**
 * Components that lie close together with no valley between them, as one population.
 *
 * @param shape of them all together
 */
public record Hill(List<Integer> components, Component shape, double count) {
  /** A dip to under this share of the density at the start is a valley. */
  private static final double VALLEY = 0.8;

  /** Components whose centres lie further apart than this many usual widths are named apart. */
  private static final double NEAR = 2.5;

  /** The same for two of which the smaller has at least this share of the larger's events. */
  private static final double NEAR_A_PEER = 3.2;

  private static final double PEER = 0.1;

  private static final int PATH_POINTS = 16;

  public Hill {
    components = List.copyOf(components);
  }

  /** A mixture's populations, the largest first. The haze is none. */
  public static List<Hill> of(Mixture mixture) {
    List<Hill> hills = new ArrayList<>();
    IntStream.range(1, mixture.size())
        .mapToObj(k -> new Hill(List.of(k), mixture.component(k), mixture.count(k)))
        .sorted(Comparator.comparingDouble(Hill::count).reversed())
        .forEach(
            next -> {
              Hill home =
                  hills.stream()
                      .filter(
                          hill ->
                              next.gapTo(hill, mixture.usualSpread())
                                  < (next.count > PEER * hill.count ? NEAR_A_PEER : NEAR))
                      .min(
                          Comparator.comparingDouble(
                              hill -> next.gapTo(hill, mixture.usualSpread())))
                      .filter(hill -> next.lowestOnWaysTo(List.of(hill), mixture)[0] > VALLEY)
                      .orElse(null);
              hills.remove(home);
              hills.add(home == null ? next : home.plus(next));
            });
    hills.sort(Comparator.comparingDouble(Hill::count).reversed());
    return hills;
  }

  /** The least density on the straight way to each other hill, as a share of that at its centre. */
  public double[] lowestOnWaysTo(List<Hill> others, Mixture mixture) {
    double[] start = shape.centre();
    float[][] paths = new float[start.length][PATH_POINTS * others.size()];
    for (int axis = 0; axis < start.length; axis++) {
      for (int i = 0; i < paths[axis].length; i++) {
        double way = others.get(i / PATH_POINTS).shape.centre()[axis] - start[axis];
        paths[axis][i] = (float) (start[axis] + way * (i % PATH_POINTS) / PATH_POINTS);
      }
    }
    double[] density = mixture.intensityBeside(paths);
    return IntStream.range(0, others.size())
        .map(other -> other * PATH_POINTS)
        .mapToDouble(
            at -> Arrays.stream(density, at, at + PATH_POINTS).min().orElseThrow() / density[at])
        .toArray();
  }

  /** The density of events that it expects at a place, which is given as columns of one row. */
  public double heightAt(float[][] place) {
    return shape.density(shape.distances(place), count)[0];
  }

  private double gapTo(Hill other, double[] usualSpread) {
    double squares = 0;
    for (int axis = 0; axis < usualSpread.length; axis++) {
      double gap = (shape.centre()[axis] - other.shape.centre()[axis]) / usualSpread[axis];
      squares += gap * gap;
    }
    return Math.sqrt(squares);
  }

  private Hill plus(Hill other) {
    Moments both = moments().plus(other.moments());
    List<Integer> all = new ArrayList<>(components);
    all.addAll(other.components);
    return new Hill(all, new Component(both.mean(), both.covariance()), both.weight());
  }

  private Moments moments() {
    return new Moments(count, shape.centre(), shape.scale());
  }
}
