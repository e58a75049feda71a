package org.residua.engine.simulate;

/** The order in which a tube's events reach the laser, and when. */
final class Timeline {
  /** Seconds for each tick of the cytometer's clock. */
  static final double TIME_STEP = 0.01;

  private final byte[] sources;
  private final int clogFrom;
  private final int clogTo;

  Timeline(Tube tube, Headcount census, Dice dice) {
    int events = census.events();
    clogFrom = (int) (events * dice.between(0.15, 0.4));
    int clogged = (int) (events * dice.between(0.06, 0.12));
    clogTo = tube.has(Fault.CLOG) ? clogFrom + clogged : clogFrom;
    sources = new byte[events];
    // Source 0 marks a free place; neither air nor carry-over has that number.
    int bubble = (int) (events * dice.between(0.55, 0.85));
    for (int event = 0; event < census.count(EventKind.AIR); event++) {
      sources[bubble + event] = (byte) Headcount.index(EventKind.AIR);
    }
    for (int cell = 0; cell < census.count(EventKind.CARRY_OVER); cell++) {
      int event = (int) (events * Math.min(0.4, 0.015 * dice.exponential()));
      while (sources[event] != 0) {
        event++;
      }
      sources[event] = (byte) Headcount.index(EventKind.CARRY_OVER);
    }
    byte[] rest = census.sources(p -> p != EventKind.AIR && p != EventKind.CARRY_OVER);
    int left = rest.length;
    for (int event = 0; event < events; event++) {
      if (sources[event] == 0) {
        int drawn = dice.below(left--);
        sources[event] = rest[drawn];
        rest[drawn] = rest[left];
      }
    }
  }

  int events() {
    return sources.length;
  }

  int source(int event) {
    return sources[event];
  }

  boolean clogged(int event) {
    return event >= clogFrom && event < clogTo;
  }

  /** Seconds, for Poisson arrivals at a rate that sinks a little as the cells settle. */
  float[] times(Dice dice) {
    double gap = 1 / (dice.between(2_500, 7_000) * TIME_STEP);
    double settling = dice.between(0, 0.15) / events();
    int air = Headcount.index(EventKind.AIR);
    var times = new float[events()];
    double now = dice.between(20, 80);
    for (int event = 0; event < times.length; event++) {
      double slowness = sources[event] == air ? 0.2 : clogged(event) ? 5 : 1 + settling * event;
      if (event > 0 && sources[event - 1] == air && sources[event] != air) {
        now += 0.03 * gap * times.length;
      }
      now += gap * slowness * dice.exponential();
      times[event] = (float) (Math.floor(now) * TIME_STEP);
    }
    return times;
  }
}
