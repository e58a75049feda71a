package org.residua.engine.simulate;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;
import org.residua.fcs.SimulatedMark;

/** Runs a tube through the cytometer. */
final class CytometerRun {
  /** The CD19 signal above which a pre-gated file keeps an event. */
  private static final float CD19_GATE = 1_200;

  /** The events that share one stream of dice. Another size would give each seed another tube. */
  private static final int BLOCK = 16_384;

  private CytometerRun() {}

  static SimulatedSample run(Tube tube, long seed) {
    // Each part has its own stream, so that adding a clone or a fault leaves the donor as it was.
    var census = new Headcount(tube, new Dice(seed, -2));
    var suspension = new Suspension(tube, census, new Dice(seed, -3));
    var cytometer = new Cytometer(tube, new Dice(seed, -4));
    var timeline = new Timeline(tube, census, new Dice(seed, -5));
    int reagents = tube.cocktail().reagents().size();
    int cd19 = tube.has(Fault.PRE_GATED) ? tube.cocktail().indexOf(Antigen.CD19) : -1;
    var columns = new float[Cytometer.SCATTER.size() + reagents][timeline.events()];
    var saved = new boolean[timeline.events()];
    IntStream.range(0, Math.ceilDiv(timeline.events(), BLOCK))
        .parallel()
        .forEach(
            block -> {
              int from = block * BLOCK;
              int to = Math.min(timeline.events(), from + BLOCK);
              var dice = new Dice(seed, from);
              var particle = new Particle(reagents);
              for (int event = from; event < to; event++) {
                suspension.fill(particle, timeline.source(event), dice);
                saved[event] = cd19 < 0 || particle.dyes[cd19] > CD19_GATE;
                cytometer.measure(particle, timeline.clogged(event), dice, columns, event);
              }
            });
    float[] times = timeline.times(new Dice(seed, -6));
    int[] rows = IntStream.range(0, saved.length).filter(event -> saved[event]).toArray();
    var table = EventTable.builder("simulated-" + seed + ".fcs");
    List<Channel> channels = channels(tube.cocktail());
    for (int at = 0; at < columns.length; at++) {
      table.channel(channels.get(at), pick(columns[at], rows));
    }
    table.channel(new Channel("Time", "", Math.ceil(times[times.length - 1])), pick(times, rows));
    if (!tube.has(Fault.MISSING_MATRIX)) {
      table.spillover(cytometer.spillover());
    }
    table.keyword("$CYT", tube.cocktail().cytometer());
    table.keyword("$TIMESTEP", Double.toString(Timeline.TIME_STEP));
    new TreeMap<>(tube.keywords()).forEach(table::keyword);
    table.keyword(SimulatedMark.KEYWORD, "true");
    var sources = new byte[rows.length];
    for (int row = 0; row < rows.length; row++) {
      sources[row] = (byte) timeline.source(rows[row]);
    }
    return new SimulatedSample(table.build(), sources);
  }

  private static List<Channel> channels(Cocktail cocktail) {
    var scatter = Cytometer.SCATTER.stream().map(name -> new Channel(name, "", Cytometer.RANGE));
    var stains =
        cocktail.reagents().stream()
            .map(each -> new Channel(each.dye().detector(), each.label(), Cytometer.RANGE));
    return Stream.concat(scatter, stains).toList();
  }

  private static float[] pick(float[] column, int[] rows) {
    if (rows.length == column.length) {
      return column;
    }
    var picked = new float[rows.length];
    for (int row = 0; row < rows.length; row++) {
      picked[row] = column[rows[row]];
    }
    return picked;
  }
}
