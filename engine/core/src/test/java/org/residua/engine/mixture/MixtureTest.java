package org.residua.engine.mixture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.residua.engine.linear.Columns;
import org.residua.engine.work.Progress;

class MixtureTest {
  private static final int AXES = 8;
  private static final int COMMON = 60_000;
  private static final int RARE = 60;
  private static final double[] SPREAD = DoubleStream.generate(() -> 0.5).limit(AXES).toArray();

  @Test
  void theDensityIsStudents() {
    Component component = Component.of(new double[] {1}, new double[] {2});
    double[] density = component.density(component.distances(new float[][] {{1, 4, -9}}), 1);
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
    Cloud cloud = Thinning.byLandmarks(Cloud.of(events, Columns.all(COMMON + RARE), 1), 2500);
    double weight = IntStream.range(0, cloud.size()).mapToDouble(i -> cloud.weights()[i]).sum();
    assertThat(weight).isCloseTo(COMMON + RARE, withinPercentage(10));
    assertThat(Arrays.stream(cloud.rows()).filter(row -> row >= COMMON).count()).isGreaterThan(50);

    Mixture mixture = grown(cloud, new float[cloud.size()]);
    double[] chance = chance(mixture, events, k -> mixture.component(k).centre()[0] > 1.5);
    assertThat(IntStream.range(COMMON, COMMON + RARE).filter(i -> chance[i] > 0.5).count())
        .isGreaterThan(56);
    assertThat(IntStream.range(0, COMMON).filter(i -> chance[i] > 0.5).count()).isLessThan(3);
  }

  @Property(seed = "2", tries = 4)
  void noHeavyPointIsLeftWhereLittleIsExpected(@ForAll long seed) {
    Cloud all = Cloud.of(planted(seed), Columns.all(COMMON + RARE), 1);
    Mixture common =
        Growth.outline(all.where(row -> row < COMMON).share(2000), SPREAD, Progress.NONE);
    Cloud cloud = Thinning.bySurprise(all, common, 1500);
    assertThat(cloud.size()).isBetween(1200, 1800);
    assertThat(cloud.where(row -> row >= COMMON).weights()).hasSize(RARE).containsOnly(1);
  }

  @Property(seed = "3", tries = 4)
  void aCloneIsFoundOnTheEdgeOfAWidePopulation(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[][] events = new float[AXES][400];
    float[] guide = new float[400];
    for (int i = 0; i < guide.length; i++) {
      guide[i] = i < 40 ? 1 : 0.1f;
      for (int axis = 0; axis < AXES; axis++) {
        events[axis][i] =
            (float) (i < 40 ? random.nextGaussian(1.2, 0.45) : random.nextGaussian(0, 0.8));
      }
    }
    Cloud cloud = Cloud.of(events, Columns.all(guide.length), 1);
    Mixture mixture = grown(cloud, guide);
    double[] chance =
        chance(mixture, events, k -> Columns.median(mixture.component(k).centre()) > 0.9);
    assertThat(IntStream.range(0, 40).filter(i -> chance[i] > 0.5).count()).isGreaterThan(34);
    assertThat(IntStream.range(40, 400).filter(i -> chance[i] > 0.5).count()).isLessThan(8);
  }

  /** The crowd's component holds the clone at first, and must not be the worse for losing it. */
  @Property(seed = "5", tries = 20)
  void aCloneIsFoundBesideACrowdOfFewHeavyPoints(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int clone = 150;
    int points = clone + 40;
    float[][] events = new float[AXES][points];
    float[] guide = new float[points];
    float[] weights = new float[points];
    for (int i = 0; i < points; i++) {
      guide[i] = i < clone ? 0.9f : 0.03f;
      weights[i] = i < clone ? 1 : 200;
      for (int axis = 0; axis < AXES; axis++) {
        events[axis][i] =
            (float)
                (i < clone
                    ? random.nextGaussian(axis < 4 ? 1.5 : 0, 0.5)
                    : random.nextGaussian(0, 0.9));
      }
    }
    Mixture start = Mixture.over(new Cloud(events, weights, Columns.all(points)), SPREAD);
    Mixture mixture = Growth.detail(start, guide, Columns.all(points), Progress.NONE);
    double[] chance = chance(mixture, events, k -> mixture.component(k).centre()[0] > 0.8);
    assertThat(IntStream.range(0, clone).filter(i -> chance[i] > 0.5).count()).isGreaterThan(130);
  }

  @Property(seed = "4", tries = 4)
  void componentsAreOneHillUnlessAValleyPartsThem(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[][] events = new float[AXES][6000];
    for (int axis = 0; axis < AXES; axis++) {
      for (int i = 0; i < 6000; i++) {
        // A flat-topped population, which takes several components, and another beside it.
        double level = axis == 0 ? random.nextDouble(-0.7, 0.7) : axis == 1 && i < 2000 ? 3 : 0;
        events[axis][i] = (float) random.nextGaussian(level, axis == 0 ? 0.2 : 0.5);
      }
    }
    Mixture mixture = Growth.outline(Cloud.of(events, Columns.all(6000), 1), SPREAD, Progress.NONE);
    List<Hill> hills = Hill.of(mixture);
    assertThat(hills).hasSize(2);
    assertThat(hills.getFirst().count()).isCloseTo(4000, withinPercentage(3));
    assertThat(hills.getLast().count()).isCloseTo(2000, withinPercentage(3));
  }

  private static Mixture grown(Cloud cloud, float[] guide) {
    return Growth.detail(
        Growth.outline(cloud, SPREAD, Progress.NONE),
        guide,
        Columns.all(cloud.size()),
        Progress.NONE);
  }

  private static double[] chance(Mixture mixture, float[][] events, IntPredicate wanted) {
    double[] own = mixture.intensityAt(events, wanted);
    double[] all = mixture.intensityAt(events, _ -> true);
    Arrays.setAll(own, i -> own[i] / all[i]);
    return own;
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
