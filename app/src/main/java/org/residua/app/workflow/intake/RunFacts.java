package org.residua.app.workflow.intake;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Panel;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Sha256;
import org.residua.fcs.SimulatedMark;

/** When and on what a file was acquired. */
public final class RunFacts {
  /** Where no lab says how dates are read, any one order serves to compare the runs of a day. */
  public static final Dates.Order ANY_ORDER = Dates.Order.DMY;

  private static final Pattern CLOCK = Pattern.compile("([01]?\\d|2[0-3]):([0-5]\\d):([0-5]\\d).*");
  private static final int FINGERPRINT_EVENTS = 200;

  private static final String BEGIN = "$BEGINDATETIME";
  private static final String END = "$ENDDATETIME";

  /** From a run's first event to its last. */
  public record RunTimes(LocalDateTime start, LocalDateTime end) {}

  private record Stamp(LocalDate day, Optional<LocalTime> time) {
    Optional<LocalDateTime> exact() {
      return time.map(day::atTime);
    }
  }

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
        start(table.keywords(), order).orElse(null),
        SimulatedMark.isOn(table));
  }

  /** A hash of the first events' scatter, which compensation and new keywords leave alone. */
  public static String fingerprint(EventTable table) {
    float[] scatter = table.column(Panel.of(table).forwardScatter().orElse(0));
    ByteBuffer first = ByteBuffer.allocate(Float.BYTES * FINGERPRINT_EVENTS);
    first.asFloatBuffer().put(scatter, 0, Math.min(scatter.length, FINGERPRINT_EVENTS));
    return Sha256.of(first.array());
  }

  /** The clock times of a run, if its file gives them. */
  public static Optional<RunTimes> times(Map<String, String> keywords, Dates.Order order) {
    return stamp(keywords, BEGIN, order)
        .or(() -> dated(keywords, order))
        .flatMap(Stamp::exact)
        .map(
            start -> {
              LocalDateTime end =
                  stamp(keywords, END, order)
                      .flatMap(Stamp::exact)
                      .or(
                          () ->
                              clock(keywords.getOrDefault("$ETIM", ""))
                                  .map(start.toLocalDate()::atTime))
                      .orElse(start);
              // A run may go on past midnight.
              return new RunTimes(start, end.isBefore(start) ? end.plusDays(1) : end);
            });
  }

  /** Files in the order of their runs, and then those that do not tell it, as they were given. */
  public static List<Path> inOrderOfRun(List<Path> files) {
    Map<Path, LocalDateTime> starts = new HashMap<>();
    return files.stream()
        .sorted(
            Comparator.comparing((Path file) -> starts.computeIfAbsent(file, RunFacts::startOf)))
        .toList();
  }

  private static LocalDateTime startOf(Path file) {
    try {
      return times(EventFiles.keywords(file), ANY_ORDER)
          .map(RunTimes::start)
          .orElse(LocalDateTime.MAX);
    } catch (BadFileException _) {
      // Reading its events will say what is wrong.
      return LocalDateTime.MAX;
    }
  }

  private static Optional<LocalDateTime> start(Map<String, String> keywords, Dates.Order order) {
    return stamp(keywords, BEGIN, order)
        .or(() -> stamp(keywords, END, order))
        .or(() -> dated(keywords, order))
        .map(stamp -> stamp.exact().orElse(stamp.day().atStartOfDay()));
  }

  /** FCS 3.2 gives the day and the time in one keyword, by the cytometer's own clock. */
  private static Optional<Stamp> stamp(
      Map<String, String> keywords, String name, Dates.Order order) {
    String[] parts = keywords.getOrDefault(name, "").strip().split("(?<=\\d)[Tt ](?=\\d\\d?:)", 2);
    return at(parts[0], parts[parts.length - 1], order);
  }

  private static Optional<Stamp> dated(Map<String, String> keywords, Dates.Order order) {
    return at(keywords.getOrDefault("$DATE", ""), keywords.getOrDefault("$BTIM", ""), order);
  }

  private static Optional<Stamp> at(String day, String time, Dates.Order order) {
    try {
      return Optional.of(new Stamp(Dates.ofKeyword(day, order), clock(time)));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  private static Optional<LocalTime> clock(String text) {
    return Optional.of(CLOCK.matcher(text.strip()))
        .filter(Matcher::matches)
        .map(
            time ->
                LocalTime.of(
                    Integer.parseInt(time.group(1)),
                    Integer.parseInt(time.group(2)),
                    Integer.parseInt(time.group(3))));
  }

  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }
}
