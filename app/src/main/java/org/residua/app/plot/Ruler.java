package org.residua.app.plot;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Chooses the ticks of an axis. */
@FunctionalInterface
public interface Ruler {
  /** A mark at a place on the axis; a minor one has an empty label. */
  record Tick(double at, String label) {}

  /** A name at each whole place from 0. None may be left out, so crowded ones stand upright. */
  record Names(List<String> names) implements Ruler {
    @Override
    public List<Tick> ticks(double from, double to, int wanted) {
      return IntStream.range(0, names.size()).mapToObj(i -> new Tick(i, names.get(i))).toList();
    }
  }

  /** The ticks between two places, with about {@code wanted} of them labelled. */
  List<Tick> ticks(double from, double to, int wanted);

  /** Round numbers, a step of 1, 2 or 5 times a power of ten apart. */
  static List<Tick> round(double from, double to, int wanted) {
    double rough = (to - from) / wanted;
    int power = (int) Math.floor(Math.log10(rough));
    double leading = rough / Math.pow(10, power);
    int digit = leading > 7 ? 10 : leading > 3.2 ? 5 : leading > 1.4 ? 2 : 1;
    double step = digit * Math.pow(10, power);
    List<Tick> ticks = new ArrayList<>();
    for (long i = (long) Math.ceil(from / step - 1e-9); i <= to / step + 1e-9; i++) {
      ticks.add(new Tick(i * step, brief(BigDecimal.valueOf(i * digit, -power), step)));
    }
    return ticks;
  }

  /** Powers of ten, for an axis whose places are logarithms. */
  static Ruler decades(String unit) {
    return (from, to, _) -> {
      List<Tick> ticks = new ArrayList<>();
      for (int power = (int) Math.floor(from); power <= to; power++) {
        String label = brief(BigDecimal.valueOf(1, -power), Math.pow(10, power)) + unit;
        for (int digit = 1; digit < 10; digit++) {
          ticks.add(new Tick(power + Math.log10(digit), digit == 1 ? label : ""));
        }
      }
      return ticks;
    };
  }

  /** Days, months or years, for an axis whose places are epoch days. */
  static List<Tick> dates(double from, double to, int wanted) {
    double days = (to - from) / wanted;
    LocalDate first = LocalDate.ofEpochDay((long) Math.floor(from));
    boolean daily = days < 20;
    int months = days < 45 ? 1 : days < 130 ? 3 : days < 250 ? 6 : 12 * (int) Math.ceil(days / 365);
    Period step = daily ? Period.ofDays((int) Math.ceil(days)) : Period.ofMonths(months);
    var format = DateTimeFormatter.ofPattern(daily ? "d MMM yyyy" : "MMM yyyy", Locale.ENGLISH);
    return (daily ? first : first.withDayOfYear(1))
        .datesUntil(LocalDate.ofEpochDay((long) to + 1), step)
        .map(date -> new Tick((double) date.toEpochDay(), format.format(date)))
        .toList();
  }

  private static String brief(BigDecimal value, double step) {
    int shift = value.signum() == 0 ? 0 : step >= 5e5 ? 6 : step >= 1e3 ? 3 : 0;
    String digits = value.movePointLeft(shift).stripTrailingZeros().toPlainString();
    return digits.replace('-', '−') + (shift == 6 ? "M" : shift == 3 ? "k" : "");
  }
}
