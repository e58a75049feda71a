package org.residua.engine.exchange;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.residua.fcs.EventTable;

/**
 * What a workspace knows of a tube. Names are used again from day to day and files get renamed, so
 * the number of events and the time of acquisition have the last word.
 *
 * @param events 0 or less if unknown
 * @param begun the time of day at which acquisition began, or empty
 */
record TubeClues(List<String> fileNames, int events, String begun) {
  private static final Pattern CLOCK = Pattern.compile("\\s*(\\d{1,2}):(\\d{1,2}):(\\d{1,2})");

  /** An experiment and its tube's file may note the start this many seconds apart. */
  private static final int LAG = 30;

  boolean fit(EventTable table) {
    OptionalInt ours = seconds(begun);
    OptionalInt theirs = seconds(table.keyword("$BTIM").orElse(""));
    boolean timed = ours.isPresent() && theirs.isPresent();
    int apart = timed ? Math.abs(ours.getAsInt() - theirs.getAsInt()) : 0;
    if ((events > 0 && events != table.events()) || apart > LAG) {
      return false;
    }
    return (timed && apart == 0 && events > 0)
        || names(table.name())
        || table.keyword("$FIL").filter(this::names).isPresent();
  }

  boolean names(String fileName) {
    return !fileName.isBlank()
        && fileNames.stream().anyMatch(name -> stem(name).equals(stem(fileName)));
  }

  private static String stem(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return name.strip().toLowerCase(Locale.ROOT).replaceFirst("(\\.(fcs|lmd|csv))?(\\.gz)?$", "");
  }

  private static OptionalInt seconds(String time) {
    Matcher clock = CLOCK.matcher(time);
    return clock.lookingAt()
        ? IntStream.rangeClosed(1, 3)
            .map(part -> Integer.parseInt(clock.group(part)))
            .reduce((larger, smaller) -> 60 * larger + smaller)
        : OptionalInt.empty();
  }
}
