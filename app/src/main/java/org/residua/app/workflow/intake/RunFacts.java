package org.residua.app.workflow.intake;

import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.Acquisition;
import org.residua.app.records.Refusal;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;
import org.residua.fcs.Sha256;
import org.residua.fcs.SimulatedMark;

/** When and on what a file was acquired. */
public final class RunFacts {
  private static final Pattern CLOCK = Pattern.compile("([01]?\\d|2[0-3]):([0-5]\\d):([0-5]\\d).*");
  private static final int FINGERPRINT_EVENTS = 200;

  private RunFacts() {}

  public static Acquisition of(EventTable table, Dates.Order order) {
    String cytometer =
        Stream.of("$CYT", "$CYTSN")
            .flatMap(keyword -> table.keyword(keyword).stream())
            .map(String::strip)
            .collect(Collectors.joining(" "));
    return new Acquisition(
        printable(table.name()),
        ChannelMap.panelId(table),
        printable(cytometer),
        start(table, order).orElse(null),
        SimulatedMark.isOn(table));
  }

  /** A hash of the first events' scatter, which compensation and new keywords leave alone. */
  public static String fingerprint(EventTable table) {
    float[] scatter = table.column(Panel.of(table).forwardScatter().orElse(0));
    ByteBuffer first = ByteBuffer.allocate(Float.BYTES * FINGERPRINT_EVENTS);
    first.asFloatBuffer().put(scatter, 0, Math.min(scatter.length, FINGERPRINT_EVENTS));
    return Sha256.of(first.array());
  }

  /** FCS 3.2 gives the day and the time in one keyword, by the cytometer's own clock. */
  private static Optional<LocalDateTime> start(EventTable table, Dates.Order order) {
    return Stream.of("$BEGINDATETIME", "$ENDDATETIME")
        .flatMap(keyword -> table.keyword(keyword).stream())
        .map(text -> text.strip().split("[Tt ]", 2))
        .flatMap(parts -> at(parts[0], parts[parts.length - 1], order).stream())
        .findFirst()
        .or(() -> at(table.keyword("$DATE").orElse(""), table.keyword("$BTIM").orElse(""), order));
  }

  private static Optional<LocalDateTime> at(String day, String time, Dates.Order order) {
    try {
      return Optional.of(Dates.ofKeyword(day, order).atTime(clock(time)));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  private static LocalTime clock(String text) {
    Matcher time = CLOCK.matcher(text.strip());
    return time.matches()
        ? LocalTime.of(
            Integer.parseInt(time.group(1)),
            Integer.parseInt(time.group(2)),
            Integer.parseInt(time.group(3)))
        : LocalTime.MIDNIGHT;
  }

  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }
}
