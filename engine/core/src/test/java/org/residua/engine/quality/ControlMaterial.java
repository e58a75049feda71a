package org.residua.engine.quality;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.scale.Compensation;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.EventTable;

/** One simulated donor's blood, of which a portion is stained anew for each control run. */
public final class ControlMaterial {
  private static final double RUN_TO_RUN = 0.1;

  private final EventTable donor;

  public ControlMaterial(Cocktail cocktail, long seed) {
    donor = Compensation.apply(Tube.of(cocktail).withEvents(120_000).simulate(seed).table());
  }

  /** Each antibody varies by 10%, and one has the given strength as well. */
  public EventTable run(long seed, String marker, double strength) {
    SplittableRandom random = new SplittableRandom(seed);
    EventTable portion =
        donor.rows(
            IntStream.range(0, donor.events()).filter(_ -> random.nextInt(6) == 0).toArray());
    EventTable.Builder stained = portion.toBuilder();
    for (PanelChannel channel : Panel.of(portion).markerChannels()) {
      double factor =
          Math.exp(RUN_TO_RUN * random.nextGaussian())
              * (channel.use().equals(marker) ? strength : 1);
      float[] values = portion.column(channel.index()).clone();
      for (int i = 0; i < values.length; i++) {
        // Unstained cells keep their noise.
        values[i] *= (float) (1 + (factor - 1) * Math.clamp(values[i] / 500.0, 0, 1));
      }
      stained.column(channel.index(), values);
    }
    return stained.build();
  }
}
