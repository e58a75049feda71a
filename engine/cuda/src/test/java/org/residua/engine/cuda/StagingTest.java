package org.residua.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class StagingTest {
  @Test
  void noPlaceIsGivenOutWhileACopyMayStillReadIt() {
    BitSet inFlight = new BitSet();
    Staging staging = new Staging(inFlight::clear);
    SplittableRandom random = new SplittableRandom(1);
    for (int copy = 0; copy < 2000; copy++) {
      int count = Staging.FLOATS >> random.nextInt(16);
      int at = staging.reserve(count);
      assertThat(at).isBetween(0, Staging.FLOATS - count);
      assertThat(inFlight.get(at, at + count).cardinality()).isZero();
      inFlight.set(at, at + count);
    }
  }

  @Test
  void theScalarsOfAWholeTrainingRunNeverWait() {
    int[] waits = {0};
    Staging staging = new Staging(() -> waits[0]++);
    for (int step = 0; step < 5000; step++) {
      staging.reserve(32);
    }
    assertThat(waits[0]).isZero();
  }
}
