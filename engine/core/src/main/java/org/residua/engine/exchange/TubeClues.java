package org.residua.engine.exchange;

import java.util.List;
import java.util.Locale;
import org.residua.fcs.EventTable;

/**
 * What a workspace knows of a tube. Names are used again from day to day and files get renamed, so
 * the number of events and the time of acquisition have the last word.
 *
 * @param events 0 or less if unknown
 * @param begun the time of day at which acquisition began, or empty
 */
record TubeClues(List<String> fileNames, int events, String begun) {
  private static final int TO_THE_SECOND = "hh:mm:ss".length();

  boolean fit(EventTable table) {
    String theirs = seconds(table.keyword("$BTIM").orElse(""));
    boolean timed = !begun.isBlank() && !theirs.isEmpty();
    if ((events > 0 && events != table.events()) || (timed && !seconds(begun).equals(theirs))) {
      return false;
    }
    return (timed && events > 0)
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

  private static String seconds(String time) {
    return time.strip().substring(0, Math.min(TO_THE_SECOND, time.strip().length()));
  }
}
