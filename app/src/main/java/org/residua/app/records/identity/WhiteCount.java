package org.residua.app.records.identity;

import java.text.Normalizer;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a white count as people write it. What could be read in two ways is not read. */
public final class WhiteCount {
  private static final Pattern WRITTEN = Pattern.compile("(\\d[\\d.,]*+)(.*)");
  private static final Pattern PER_LITRE =
      Pattern.compile("([x*]?10[\\^e*]?9/l|[x*]?10[\\^e*]?3/(ul|mm3)|k/ul|g/l|/nl)?");
  private static final Pattern PER_MICROLITRE = Pattern.compile("(cells)?/(ul|mm3)");

  /** Above any count that is seen, so a bare number past it was meant in another unit. */
  private static final double MOST = 1000;

  private WhiteCount() {}

  /** In thousand millions a litre, which is also the unit of a bare number. */
  public static OptionalDouble parse(String typed) {
    String text =
        Normalizer.normalize(typed, Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replace('×', 'x')
            .replace('μ', 'u')
            .replaceFirst(" (?=10[\\^e*]?[39] ?/)", "x")
            .replace("xx", "x")
            .replace(" ", "");
    Matcher written = WRITTEN.matcher(text);
    if (!written.matches()) {
      return OptionalDouble.empty();
    }
    String number = written.group(1);
    boolean grouped = number.matches("[1-9]\\d{0,2}[.,]\\d{3}");
    double count = 0;
    if (PER_MICROLITRE.matcher(written.group(2)).matches() && (grouped || number.matches("\\d+"))) {
      count = Double.parseDouble(number.replaceAll("[.,]", "")) / 1000;
    } else if (PER_LITRE.matcher(written.group(2)).matches()
        && number.matches("\\d+([.,]\\d{1,2})?")) {
      count = Double.parseDouble(number.replace(',', '.'));
    }
    return count > 0 && count <= MOST ? OptionalDouble.of(count) : OptionalDouble.empty();
  }
}
