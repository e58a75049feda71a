package org.residua.app.cli;

import java.io.PrintWriter;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Rows as aligned columns of plain text. */
final class Listing {
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  private final List<List<String>> rows = new ArrayList<>();

  Listing(String... header) {
    if (header.length > 0) {
      rows.add(List.of(header));
    }
  }

  static String minute(Instant time) {
    return MINUTE.format(time);
  }

  /** Text from a file or a sheet must not steer the terminal. */
  static String plain(Object text) {
    return text.toString().replaceAll("\\p{Cc}+", " ");
  }

  Listing row(Object... cells) {
    rows.add(Arrays.stream(cells).map(Listing::plain).toList());
    return this;
  }

  /** A label and its value, unless that is empty. */
  Listing fact(String label, Object value) {
    return value.toString().isEmpty() ? this : row(label, value);
  }

  void print(PrintWriter out) {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.getFirst().size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        line.append(row.get(column)).repeat(' ', widths[column] - row.get(column).length() + 2);
      }
      out.println(line.toString().stripTrailing());
    }
  }
}
