package org.residua.engine.mixture;

import java.util.Arrays;
import org.residua.engine.linear.Columns;

/**
 * A point of a cloud with its nearest neighbours, which show how thick the events lie there.
 *
 * @param events that the neighbours stand for
 * @param guide how much they look like what is sought, from 0 to 1
 */
record Probe(int[] neighbours, double[] centre, double events, double logDensity, double guide) {
  static final int NEIGHBOURS = 10;

  static Probe at(Cloud cloud, int point, float[] guide) {
    float[] distances = cloud.distancesFrom(cloud, point);
    int[] neighbours = Cloud.nearest(distances, NEIGHBOURS);
    int axes = cloud.columns().length;
    double[] centre = new double[axes];
    double variance = 0.005;
    for (int neighbour : neighbours) {
      variance += distances[neighbour] / (2.0 * axes * (NEIGHBOURS - 1));
      for (int axis = 0; axis < axes; axis++) {
        centre[axis] += cloud.columns()[axis][neighbour] / NEIGHBOURS;
      }
    }
    // By the middle weight, so that one heavy point makes no crowd.
    double events = NEIGHBOURS * Columns.median(cloud.weights(), neighbours);
    // The density of a Gaussian as wide as the neighbours lie apart, at a typical member.
    double logDensity = StrictMath.log(events) - 0.5 * axes * (StrictMath.log(variance) + 1);
    double mean = Arrays.stream(neighbours).mapToDouble(i -> guide[i]).sum() / NEIGHBOURS;
    return new Probe(neighbours, centre, events, logDensity, mean);
  }

  /** The log of the density seen here over the density expected, up to a constant. */
  double excess(double[] intensity) {
    return logDensity - StrictMath.log(mean(intensity));
  }

  /** The mean over the neighbours of a value for each point. */
  double mean(double[] values) {
    double sum = 0;
    for (int neighbour : neighbours) {
      sum += values[neighbour];
    }
    return sum / NEIGHBOURS;
  }
}
