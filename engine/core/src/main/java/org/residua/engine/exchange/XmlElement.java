package org.residua.engine.exchange;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An element of a gate file. Names are without their prefixes, which programs choose freely.
 *
 * @param text its own text, stripped
 */
record XmlElement(
    String name, int line, Map<String, String> attributes, String text, List<XmlElement> children) {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  /** The elements at the end of a path of names. */
  Stream<XmlElement> all(String... path) {
    Stream<XmlElement> found = Stream.of(this);
    for (String step : path) {
      found = found.flatMap(each -> each.children.stream()).filter(each -> each.name.equals(step));
    }
    return found;
  }

  Optional<XmlElement> first(String... path) {
    return all(path).findFirst();
  }

  XmlElement child(String wanted) {
    return first(wanted).orElseThrow(() -> fault("has no " + wanted));
  }

  /** The text of the first element at the end of a path, or none. */
  String textOf(String... path) {
    return first(path).map(XmlElement::text).orElse("");
  }

  /** An attribute, or no text. */
  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  String required(String attribute) {
    if (get(attribute).isBlank()) {
      throw fault("has no " + attribute);
    }
    return get(attribute);
  }

  boolean is(String attribute) {
    return Set.of("true", "1").contains(get(attribute).strip());
  }

  double number(String attribute) {
    return parse(required(attribute));
  }

  double number(String attribute, double otherwise) {
    return get(attribute).isBlank() ? otherwise : number(attribute);
  }

  /** The number that is its text. */
  double number() {
    return parse(text);
  }

  /** The value attribute of each child with a name, as Gating-ML lists numbers. */
  double[] values(String child) {
    return all(child).mapToDouble(each -> each.number("value")).toArray();
  }

  /** A keyword's gain, range or step, which is 1 unless it is a number above zero. */
  static double factor(String keyword) {
    double value = NUMBER.matcher(keyword.strip()).matches() ? Double.parseDouble(keyword) : 1;
    return value > 0 ? value : 1;
  }

  private double parse(String written) {
    String digits = written.strip();
    return switch (digits) {
      case "INF", "Infinity", "Inf" -> Double.POSITIVE_INFINITY;
      case "-INF", "-Infinity", "-Inf" -> Double.NEGATIVE_INFINITY;
      default -> {
        if (!NUMBER.matcher(digits).matches()) {
          throw fault("has \"%.40s\" where a number belongs".formatted(digits));
        }
        yield Double.parseDouble(digits);
      }
    };
  }

  IllegalArgumentException fault(String what) {
    return new IllegalArgumentException("the " + name + " on line " + line + " " + what);
  }
}
