package org.residua.engine.simulate;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;

/** A simulated file and, kept apart from it, the truth about each of its events. */
public final class SimulatedSample {
  private final EventTable table;
  private final byte[] sources;

  SimulatedSample(EventTable table, byte[] sources) {
    this.table = table;
    this.sources = sources;
  }

  /** Raw linear values, as a cytometer saves them. It holds nothing of the truth. */
  public EventTable table() {
    return table;
  }

  /** The table with one more channel, which is 1 for the cells of a clone and 0 otherwise. */
  public EventTable labelled(String column) {
    var labels = new float[sources.length];
    for (int event = 0; event < labels.length; event++) {
      labels[event] = isClone(event) ? 1 : 0;
    }
    return table.toBuilder().channel(new Channel(column, "", 2), labels).build();
  }

  public EventKind population(int event) {
    return Headcount.population(sources[event]);
  }

  public boolean isLeukocyte(int event) {
    return population(event).leukocyte();
  }

  public boolean isClone(int event) {
    return cloneOf(event) >= 0;
  }

  /** The place of the event's clone among the tube's clones, or -1. */
  public int cloneOf(int event) {
    return Math.max(-1, sources[event] - Headcount.FIRST_CLONE);
  }

  /** The live, single white cells in the file, those of clones included. */
  public int leukocytes() {
    return count(this::isLeukocyte);
  }

  /** The live, single cells of all the clones. */
  public int cloneCells() {
    return count(this::isClone);
  }

  public int cloneCells(int clone) {
    return count(event -> cloneOf(event) == clone);
  }

  public int count(EventKind population) {
    return count(event -> population(event) == population);
  }

  private int count(IntPredicate wanted) {
    return (int) IntStream.range(0, sources.length).filter(wanted).count();
  }
}
