package org.residua.engine.screen;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;

/**
 * Halves and dilutions of the real files of Robles, Qian and colleagues. Truth is a model-labelled
 * gate, which the product never sees.
 */
public final class Ucsd {
  private final EventTable patient = read("7420");
  private final EventTable healthy = read("batch2_11");
  private final int trainingHalf;

  /** Trains on the even rows (0) or the odd ones (1). */
  public Ucsd(int trainingHalf) {
    this.trainingHalf = trainingHalf;
  }

  public List<TrainedAssays.EventSource> controls() {
    return List.of(() -> read("8604"), () -> healthy.rows(half(healthy, trainingHalf)));
  }

  public List<TrainedAssays.EventSource> knownCll() {
    return List.of(() -> patient.rows(half(patient, trainingHalf)));
  }

  /** The patient's other half. */
  public EventTable undiluted() {
    return patient.rows(half(patient, 1 - trainingHalf));
  }

  /** That half without its B cells, then the other control half's B cells, then some CLL cells. */
  public EventTable dilution(int cllCells) {
    EventTable half = undiluted();
    int[] all = IntStream.range(0, half.events()).toArray();
    int[] normalB = Columns.filter(half(healthy, 1 - trainingHalf), bCell(healthy));
    return TubeMixer.poured(
        healthy,
        half.rows(Columns.filter(all, removed(half).negate())),
        healthy.rows(normalB),
        half.rows(Columns.draw(Columns.filter(all, cll(half)), cllCells)));
  }

  public static IntPredicate cll(EventTable table) {
    return bCell(table)
        .and(above(table, "CD43", 1400))
        .and(above(table, "CD5", 1000))
        .and(below(table, "CD79b", 2200))
        .and(below(table, "CD10", 1500));
  }

  public static EventTable read(String name) {
    return EventFiles.read(Shared.path("data/ucsd-cll/" + name + ".tsv"));
  }

  private static IntPredicate bCell(EventTable table) {
    return above(table, "CD19", 1800)
        .and(below(table, "CD3", 2200))
        .and(below(table, "SSC-A", 1500))
        .and(above(table, "CD45", 1500));
  }

  private static IntPredicate removed(EventTable table) {
    IntPredicate tail =
        above(table, "CD19", 1000)
            .and(below(table, "CD3", 2000))
            .and(below(table, "SSC-A", 600))
            .and(above(table, "CD5", 900))
            .and(below(table, "CD81", 1950));
    return above(table, "CD19", 1500)
        .and(below(table, "CD3", 2400))
        .and(below(table, "SSC-A", 1500))
        .or(above(table, "CD19", 2000).and(above(table, "CD5", 1200)))
        .or(tail);
  }

  private static IntPredicate above(EventTable table, String name, double least) {
    float[] values = TubeMixer.column(table, name);
    return event -> values[event] > least;
  }

  private static IntPredicate below(EventTable table, String name, double most) {
    float[] values = TubeMixer.column(table, name);
    return event -> values[event] < most;
  }

  private static int[] half(EventTable table, int parity) {
    return IntStream.range(0, table.events()).filter(row -> row % 2 == parity).toArray();
  }
}
