package org.residua.fcs;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How a text file writes its numbers.
 *
 * @param decimal a point or a comma
 * @param grouped whether the other of the two stands between thousands
 */
record NumberStyle(char decimal, boolean grouped) {
  static final NumberStyle POINT = new NumberStyle('.', true);
  static final NumberStyle COMMA = new NumberStyle(',', true);

  private static final Set<String> MISSING = Set.of("", "na", "nan", "n/a", "#n/a", "null");
  private static final Pattern NUMBER_LIKE =
      Pattern.compile("[-+\u2212]?[.,]?\\d[\\d.,'\u2019 \u202f]{0,400}([eE][-+]?\\d{1,3})?");
  private static final Pattern PLAIN =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final Pattern LONG_UNGROUPED = Pattern.compile("[-+]?\\d{4}");
  private static final Pattern BY_COMMAS = thousands(",", "\\.");
  private static final Pattern BY_POINTS = thousands("\\.", ",");
  private static final Pattern BY_SPACES = thousands("['\u2019 \u202f]", "[.,]");

  /** The powers of ten that a double holds exactly, as far as short numbers need them. */
  private static final double[] TENS = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private static Pattern thousands(String between, String decimal) {
    return Pattern.compile(
        "[-+\u2212]?[1-9]\\d{0,2}(" + between + "\\d{3}){1,6}(" + decimal + "\\d*)?");
  }

  static boolean isMissing(String cell) {
    return cell.length() < 5 && MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  /** Whether the cell is a number in any style. */
  static boolean isNumber(String cell) {
    char[] text = cell.toCharArray();
    return Double.isFinite(POINT.parseQuickly(text, 0, text.length))
        || Double.isFinite(COMMA.parseQuickly(text, 0, text.length))
        || (NUMBER_LIKE.matcher(cell).matches()
            && !(Double.isNaN(POINT.parse(cell)) && Double.isNaN(COMMA.parse(cell))));
  }

  /**
   * The style that these numbers show.
   *
   * @throws AmbiguousFileException if every mark in them could stand between thousands
   */
  static NumberStyle of(
      InputFile input, char separator, List<TextRows.Row> rows, Optional<Character> stated) {
    List<String> cells =
        rows.stream().flatMap(row -> row.cells().stream()).filter(NumberStyle::isNumber).toList();
    List<String> commas = cells.stream().filter(cell -> cell.contains(",")).toList();
    List<String> points = cells.stream().filter(cell -> cell.contains(".")).toList();
    long byCommas = commas.stream().filter(BY_COMMAS.asMatchPredicate()).count();
    long byPoints = points.stream().filter(BY_POINTS.asMatchPredicate()).count();
    long forComma = commas.size() - byCommas;
    long forPoint = points.size() - byPoints;
    char decimal;
    if (stated.isPresent()) {
      decimal = stated.get();
    } else if (forComma + forPoint > 0) {
      decimal = forComma > forPoint ? ',' : '.';
    } else if (commas.isEmpty() && points.isEmpty()) {
      decimal = separator == ';' ? ',' : '.';
    } else if (cells.stream().anyMatch(cell -> LONG_UNGROUPED.matcher(cell).lookingAt())) {
      decimal = commas.size() > points.size() ? ',' : '.';
    } else if (commas.isEmpty() && (separator == ',' || points.size() == cells.size())) {
      decimal = '.';
    } else {
      throw question(input, rows, commas.isEmpty() ? points.getFirst() : commas.getFirst());
    }
    return new NumberStyle(
        decimal, stated.isPresent() || (decimal == '.' ? byCommas : byPoints) > 0);
  }

  private static AmbiguousFileException question(
      InputFile input, List<TextRows.Row> rows, String cell) {
    long line =
        rows.stream().filter(row -> row.cells().contains(cell)).findFirst().orElseThrow().line();
    return new AmbiguousFileException(
        input.path(),
        "line %s: the mark in %s could be a decimal mark or stand between thousands"
            .formatted(line, cell),
        AmbiguousFileException.Question.DECIMAL,
        List.of(cell));
  }

  /** The value of a stripped cell, or NaN if it is not a number in this style. */
  double parse(String cell) {
    String text = cell;
    if (BY_SPACES.matcher(text).matches()) {
      text = text.replaceAll("['\u2019 \u202f]", "");
    } else if (grouped && (decimal == '.' ? BY_COMMAS : BY_POINTS).matcher(text).matches()) {
      text = text.replace(decimal == '.' ? "," : ".", "");
    }
    if (text.indexOf(decimal == '.' ? ',' : '.') >= 0) {
      return Double.NaN;
    }
    text = text.replace('\u2212', '-').replace(',', '.');
    return text.length() < 500 && PLAIN.matcher(text).matches()
        ? JavaDoubleParser.parseDouble(text)
        : Double.NaN;
  }

  /**
   * The value of a cell as programs write it, or NaN to ask for {@link #parse}. Up to 15 digits and
   * their power of ten are exact doubles, so one division rounds correctly. Sending every cell to
   * the general parser makes a large file take two fifths longer.
   */
  double parseQuickly(char[] text, int from, int length) {
    int end = from + length;
    int minus = length > 0 && text[from] == '-' ? 1 : 0;
    int start = from + minus;
    long digits = 0;
    int at = start;
    for (; at < end && (char) (text[at] - '0') <= 9; at++) {
      digits = digits * 10 + (text[at] - '0');
    }
    int mark = -1;
    if (at < end && text[at] == decimal) {
      mark = at;
      for (at++; at < end && (char) (text[at] - '0') <= 9; at++) {
        digits = digits * 10 + (text[at] - '0');
      }
    }
    if (at < end) {
      return (text[at] | 0x20) == 'e' ? parseLongForm(text, from, length, mark) : Double.NaN;
    }
    int count = end - start - (mark < 0 ? 0 : 1);
    if (count < 1 || count >= TENS.length) {
      return count < 1 ? Double.NaN : parseLongForm(text, from, length, mark);
    }
    double value = mark < 0 ? (double) digits : (double) digits / TENS[end - 1 - mark];
    return value * (1 - 2 * minus);
  }

  private double parseLongForm(char[] text, int from, int length, int mark) {
    if (!Character.isDigit(text[from + length - 1])) {
      return Double.NaN;
    }
    try {
      return decimal == '.' || mark < 0
          ? JavaDoubleParser.parseDouble(text, from, length)
          : JavaDoubleParser.parseDouble(new String(text, from, length).replace(',', '.'));
    } catch (NumberFormatException _) {
      return Double.NaN;
    }
  }
}
