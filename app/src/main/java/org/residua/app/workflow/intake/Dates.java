package org.residua.app.workflow.intake;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.Refusal;

/** Dates as people, spreadsheets and cytometers write them. An ambiguous one is never guessed. */
public final class Dates {
  /** How to read 01/02/2027. */
  public enum Order {
    UNKNOWN,
    DMY,
    MDY;

    /** The order that a lab's setting names. */
    public static Order of(LabSettings settings) {
      String set = settings.get(Setting.DATE_ORDER);
      return set.isEmpty() ? UNKNOWN : valueOf(set.toUpperCase(Locale.ROOT));
    }
  }

  private static final Pattern CLOCK = Pattern.compile("(?i)(T|,?\\s+)\\d{1,2}:\\d\\d.*$");
  private static final Pattern WEEKDAY =
      Pattern.compile("(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\\s+");
  private static final Pattern ORDINAL = Pattern.compile("(?i)(?<=\\d)(st|nd|rd|th)\\b");
  private static final Pattern PART = Pattern.compile("\\d{1,8}|\\p{L}+");
  private static final Pattern DOTTED = Pattern.compile("\\d+\\. ?\\d+\\. ?\\d+\\.?");

  /** Day 0 of a spreadsheet's serial numbers. */
  private static final LocalDate SERIAL_ORIGIN = LocalDate.of(1899, 12, 30);

  private Dates() {}

  /**
   * The order of a sheet's dates: the lab's, or else what some give away, as 25/02/2027 does. It is
   * unknown if they disagree with each other or with the lab.
   */
  static Order orderOf(Collection<String> texts, Order lab) {
    Set<Order> shown = EnumSet.of(lab);
    shown.remove(Order.UNKNOWN);
    for (String text : Set.copyOf(texts)) {
      boolean dayFirst = read(text, Order.DMY).isPresent();
      if (dayFirst != read(text, Order.MDY).isPresent()
          && (lab != Order.UNKNOWN || !dotted(text))) {
        shown.add(dayFirst ? Order.DMY : Order.MDY);
      }
    }
    return shown.size() == 1 ? shown.iterator().next() : Order.UNKNOWN;
  }

  /** The date, or a refusal that says what is wrong with it. A known order is never overridden. */
  public static LocalDate parse(String text, Order order) {
    Optional<LocalDate> dayFirst = read(text, Order.DMY);
    Optional<LocalDate> monthFirst = read(text, Order.MDY);
    if (dayFirst.isEmpty() && monthFirst.isEmpty()) {
      throw new Refusal("'" + text + "' is not a date; write it as 2027-01-31");
    }
    if (order == Order.UNKNOWN && !dotted(text)) {
      if (twoWays(text)) {
        throw new Refusal(
            "'%s' could be %s or %s; write it as one of those, or set the lab's date-order"
                .formatted(text, dayFirst.orElseThrow(), monthFirst.orElseThrow()));
      }
      return dayFirst.or(() -> monthFirst).orElseThrow();
    }
    String first = order == Order.MDY ? "month" : "day";
    return (order == Order.MDY ? monthFirst : dayFirst)
        .orElseThrow(
            () ->
                new Refusal(
                    "'%s' is not a date with the %s first, as the lab's date-order reads it; write it as 2027-01-31"
                        .formatted(text, first)));
  }

  /** A cytometer keeps to its own order, so the lab's settles only what could be either. */
  static LocalDate ofKeyword(String text, Order lab) {
    return parse(text, twoWays(text) ? lab : orderOf(List.of(text), Order.UNKNOWN));
  }

  static boolean twoWays(String text) {
    Optional<LocalDate> dayFirst = read(text, Order.DMY);
    return dayFirst.isPresent()
        && read(text, Order.MDY).filter(other -> !other.equals(dayFirst.get())).isPresent();
  }

  /** Unless a lab says otherwise, dots mean that the day comes first. */
  static boolean dotted(String text) {
    return DOTTED.matcher(CLOCK.matcher(text.strip()).replaceAll("")).matches();
  }

  private static Optional<LocalDate> read(String typed, Order order) {
    String text = typed.strip();
    for (Pattern noise : List.of(CLOCK, WEEKDAY, ORDINAL)) {
      text = noise.matcher(text).replaceAll("");
    }
    List<String> parts = PART.matcher(text).results().map(MatchResult::group).toList();
    try {
      if (text.matches("\\d{8}")) {
        return Optional.of(date(text.substring(0, 4), text.substring(4, 6), text.substring(6)));
      } else if (text.matches("\\d{5}([.,]\\d+)?")) {
        return Optional.of(SERIAL_ORIGIN.plusDays(Integer.parseInt(parts.getFirst())));
      } else if (parts.size() != 3) {
        return Optional.empty();
      } else if (parts.getFirst().matches("\\d{4}")) {
        return Optional.of(date(parts.get(0), parts.get(1), parts.get(2)));
      }

      boolean dayFirst = isWord(parts.get(1)) || (order == Order.DMY && !isWord(parts.get(0)));

      return Optional.of(
          date(parts.get(2), parts.get(dayFirst ? 1 : 0), parts.get(dayFirst ? 0 : 1)));
    } catch (DateTimeException | NumberFormatException _) {
      return Optional.empty();
    }
  }

  private static LocalDate date(String year, String month, String day) {
    int full = Integer.parseInt(year);
    if (year.length() == 2) {
      // Nothing here lies in the future, so 48 is 1948.
      full += 2000 + full <= Year.now(ZoneOffset.UTC).getValue() ? 2000 : 1900;
    }
    if (full < 1890 || full > 2200) {
      throw new DateTimeException("no year of a sample or of a birth");
    }
    return LocalDate.of(full, month(month), Integer.parseInt(day));
  }

  private static Month month(String text) {
    if (!isWord(text)) {
      return Month.of(Integer.parseInt(text));
    }
    return Arrays.stream(Month.values())
        .filter(each -> text.length() >= 3 && each.name().startsWith(text.toUpperCase(Locale.ROOT)))
        .findFirst()
        .orElseThrow(() -> new DateTimeException("no month"));
  }

  private static boolean isWord(String part) {
    return Character.isLetter(part.charAt(0));
  }
}
