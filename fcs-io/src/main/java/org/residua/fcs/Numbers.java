package org.residua.fcs;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Numbers as keywords and labels spell them. */
final class Numbers {
  private Numbers() {}

  /** A finite number with a decimal point or comma, or nothing. */
  static OptionalDouble parse(String text) {
    try {
      double value = JavaDoubleParser.parseDouble(text.replace(',', '.'));
      return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    } catch (NumberFormatException _) {
      return OptionalDouble.empty();
    }
  }

  /** The shortest digits that read back as the value, with no exponent and no ".0". */
  static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  static List<String> asText(float[] values) {
    Map<Float, String> seen = new HashMap<>();
    return IntStream.range(0, values.length)
        .mapToObj(i -> seen.computeIfAbsent(values[i], Numbers::label))
        .toList();
  }

  private static String label(Float value) {
    return Float.isFinite(value) ? plain(Double.parseDouble(value.toString())) : "";
  }
}
