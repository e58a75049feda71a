package org.residua.engine.screen;

import java.util.List;
import java.util.function.Predicate;
import org.residua.engine.linear.Columns;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;

/** The simulated lymphoid screening tubes of Inouzhe and colleagues, with their makers' labels. */
public final class Lst {
  public static final List<String> HEALTHY = List.of("03", "04", "05", "06", "07", "08");

  private Lst() {}

  public static EventTable read(String name) {
    return EventFiles.read(Shared.path("data/lst-simulated/" + name + ".csv.gz"));
  }

  /** The healthy files but one. */
  public static List<TrainedAssays.EventSource> controlsWithout(String healthy) {
    return HEALTHY.stream()
        .filter(number -> !number.equals(healthy))
        .<TrainedAssays.EventSource>map(number -> () -> read("healthy-" + number))
        .toList();
  }

  /** A healthy file, followed by 100 of a patient's cells whose label passes a test. */
  public static EventTable spiked(
      EventTable healthy, EventTable patient, Predicate<String> wanted) {
    List<String> labels = patient.textColumns().getFirst().values();
    int[] rows = Columns.filter(Columns.all(patient.events()), i -> wanted.test(labels.get(i)));
    return TubeMixer.poured(healthy, healthy, patient.rows(Columns.draw(rows, 100)));
  }
}
