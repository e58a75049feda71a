package org.residua.engine.mixture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.residua.engine.work.Progress;

class MixtureTest {
  private static final int AXES = 8;
  private static final int COMMON = 60_000;
  private static final int RARE = 60;

  @Test
  void theDensityIsStudents() {
    Component component = Component.of(new double[] {1}, new double[] {2});
    double[] density = component.density(component.distances(new float[][] {{1, 4, -9}}));
    TDistribution student = TDistribution.of(Component.FREEDOM);
    assertThat(density[1] / density[0])
        .isCloseTo(student.density(1.5) / student.density(0), within(1e-6));
    assertThat(density[2] / density[0])
        .isCloseTo(student.density(5) / student.density(0), within(1e-6));
  }

  @Test
  void distancesFollowTheCorrelation() {
    Component component = new Component(new double[2], new double[][] {{1, 0.8}, {0.8, 1}});
    float[] distances = component.distances(new float[][] {{1, 1}, {1, -1}});
    assertThat(distances).containsExactly(new float[] {2 / 1.8f, 10}, within(1e-4f));
  }

  @Property(seed = "1", tries = 6)
  void aRarePopulationSurvivesThinningAndIsFound(@ForAll long seed) {
    float[][] events = planted(seed);
    Cloud cloud = Cloud.thin(events, Columns.all(COMMON + RARE), 1, 2500);
    double weight = IntStream.range(0, cloud.size()).mapToDouble(i -> cloud.weights()[i]).sum();
    assertThat(weight).isCloseTo(COMMON + RARE, withinPercentage(10));
    assertThat(Arrays.stream(cloud.rows()).filter(row -> row >= COMMON).count()).isGreaterThan(50);

    double[] spread = new double[AXES];
    Arrays.fill(spread, 0.5);
    Growth growth = new Growth(new Mixture(cloud, List.of(cloud.haze()), spread), new int[0]);
    growth.seekLarge(_ -> true, 2, Progress.NONE);
    growth.seekSmall(_ -> true, 2, Progress.NONE);
    Mixture mixture = growth.settle();
    float[] chance =
        mixture.membership(events, List.of(k -> mixture.component(k).centre()[0] > 1.5))[0];
    assertThat(IntStream.range(COMMON, COMMON + RARE).filter(i -> chance[i] > 0.5).count())
        .isGreaterThan(56);
    assertThat(IntStream.range(0, COMMON).filter(i -> chance[i] > 0.5).count()).isLessThan(3);
  }

  private static float[][] planted(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[][] events = new float[AXES][COMMON + RARE];
    for (int axis = 0; axis < AXES; axis++) {
      for (int i = 0; i < COMMON + RARE; i++) {
        events[axis][i] = (float) random.nextGaussian(i >= COMMON && axis < 4 ? 2.5 : 0, 0.5);
      }
    }
    return events;
  }
}
