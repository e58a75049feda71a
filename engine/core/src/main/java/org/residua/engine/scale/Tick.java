package org.residua.engine.scale;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A mark on an axis.
 *
 * @param position from 0 to 1
 * @param label such as 50K or 10⁴; empty for a minor tick
 */
public record Tick(double value, double position, String label) {
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

  /** Labels nearer to zero's than this share of the axis would run into it. */
  private static final double ROOM = 0.08;

  public boolean major() {
    return !label.isEmpty();
  }

  /** Three to seven round values, with minor ticks halfway between them. */
  static List<Tick> even(DisplayScale scale) {
    double low = scale.value(0);
    double high = scale.value(1);
    double unit = Math.pow(10, Math.floor(Math.log10((high - low) / 6)));
    double need = (high - low) / 6 / unit;
    double half = unit * (need <= 1 ? 1 : need <= 2 ? 2 : need <= 5 ? 5 : 10) / 2;
    List<Tick> ticks = new ArrayList<>();
    for (long i = (long) Math.ceil(low / half); (double) i * half <= high; i++) {
      double value = (double) i * half;
      ticks.add(new Tick(value, scale.position(value), i % 2 == 0 ? round(value, high) : ""));
    }
    return List.copyOf(ticks);
  }

  private static String round(double value, double high) {
    int unit = value == 0 || high < 10_000 ? 1 : high < 2_000_000 ? 1_000 : 1_000_000;
    BigDecimal digits = new BigDecimal(value / unit, new MathContext(6)).stripTrailingZeros();
    return digits.toPlainString() + (unit == 1 ? "" : unit == 1_000 ? "K" : "M");
  }

  /** The powers of ten on an axis without a zero, with minor ticks at their multiples. */
  static List<Tick> powers(DisplayScale scale) {
    List<Tick> ticks = new ArrayList<>();
    for (int power = 1 - SUPERSCRIPTS.length(); power < SUPERSCRIPTS.length(); power++) {
      String label = "10" + (power < 0 ? "⁻" : "") + SUPERSCRIPTS.charAt(Math.abs(power));
      for (int multiple = 1; multiple <= 9; multiple++) {
        double value = multiple * Math.pow(10, power);
        ticks.add(new Tick(value, scale.position(value), multiple == 1 ? label : ""));
      }
    }
    return ticks.stream().filter(tick -> Math.abs(tick.position - 0.5) <= 0.5 + 1e-9).toList();
  }

  /** Zero and the powers of ten on either side of it, with minor ticks at their multiples. */
  static List<Tick> decades(DisplayScale scale) {
    double zero = scale.position(0);
    List<Tick> ticks = new ArrayList<>(List.of(new Tick(0, zero, "0")));
    for (int power = 0; power < SUPERSCRIPTS.length(); power++) {
      double decade = Math.pow(10, power);
      if (scale.position(10 * decade) - zero < ROOM / 2) {
        continue;
      }
      for (int multiple = -9; multiple <= 9; multiple++) {
        double position = scale.position(multiple * decade);
        boolean labelled = Math.abs(multiple) == 1 && Math.abs(position - zero) >= ROOM;
        String label = (multiple < 0 ? "-" : "") + "10" + SUPERSCRIPTS.charAt(power);
        if (multiple != 0) {
          ticks.add(new Tick(multiple * decade, position, labelled ? label : ""));
        }
      }
    }
    return ticks.stream()
        .filter(tick -> tick.position >= 0 && tick.position <= 1 + 1e-9)
        .sorted(Comparator.comparingDouble(Tick::position))
        .toList();
  }
}
