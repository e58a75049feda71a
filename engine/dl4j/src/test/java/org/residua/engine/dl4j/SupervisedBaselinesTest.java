package org.residua.engine.dl4j;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.residua.engine.compare.ExperimentOptions;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.Run;
import org.residua.engine.compare.Spiked;

class SupervisedBaselinesTest {
  private static final Spiked FILE = Spiked.of(2000);

  @Test
  void theMlpLearnsAPlantedClone() {
    Run run = FILE.run(Method.MLP, ExperimentOptions.PUBLISHED.withSteps(160)).best();
    assertThat(run.confusion().f1()).isGreaterThan(0.8);
    assertThat(run.curve().getLast().loss()).isLessThan(run.curve().getFirst().loss() / 2);
  }

  @Test
  void theSvmFindsItInTheVaesLatentLayer() {
    Run run = FILE.run(Method.VAE_SVM, ExperimentOptions.PUBLISHED.withSteps(40)).best();
    assertThat(run.confusion().f1()).isGreaterThan(0.8);
    assertThat(run.curve().getLast().loss()).isLessThan(run.curve().getFirst().loss());
    assertThat(run.answer().note()).contains("One stochastic layer");
  }
}
