package org.residua.app.workflow.validate;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.residua.app.records.storage.Refusal;

/** What a person typed beside a sample: a level, a dilution, "signed", or nothing. */
public sealed interface Expectancy {
  /** For a blank. */
  Pattern BLANK = Pattern.compile("(?i)neg(ative)?|blank|not detected");

  Pattern DILUTION = Pattern.compile("1\\h*(?::|/|in)\\h*(\\d+|\\d{1,3}(?:[,.\\h]\\d{3})+)");
  Pattern PERCENT = Pattern.compile("(\\d*[.,]?\\d+(?:[eE]-?\\d)?)\\h*%?");

  /** In percent of leukocytes. */
  record Typed(double percent) implements Expectancy {}

  /** One part of the undiluted sample in so many. */
  record Diluted(long parts) implements Expectancy {}

  /** The level on the case's signed report. */
  record AsSigned() implements Expectancy {}

  /** The level follows from the gates or labels. */
  record FromCells() implements Expectancy {}

  /** Reads it, or refuses with the name of what it stood beside. */
  static Expectancy parse(String name, String typed) {
    String text = typed.strip();
    Matcher dilution = DILUTION.matcher(text);
    Matcher percent = PERCENT.matcher(text);
    if (text.isEmpty()) {
      return new FromCells();
    }
    if (text.equalsIgnoreCase("signed")) {
      return new AsSigned();
    }
    if (BLANK.matcher(text).matches()) {
      return new Typed(0);
    }
    if (dilution.matches() && dilution.group(1).replaceAll("\\D", "").matches("[1-9]\\d{0,8}")) {
      return new Diluted(Long.parseLong(dilution.group(1).replaceAll("\\D", "")));
    }
    double level =
        percent.matches() ? Double.parseDouble(percent.group(1).replace(',', '.')) : Double.NaN;
    if (!(level <= 100)) {
      throw new Refusal(
          "%s: '%s' is not a percentage up to 100, 'blank', a dilution such as 1:100, or 'signed'"
              .formatted(name, text));
    }
    return new Typed(level);
  }
}
