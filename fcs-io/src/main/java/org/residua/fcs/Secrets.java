package org.residua.fcs;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Identifying values, in each of the ways in which they may have been typed into a label. */
final class Secrets {
  private static final String BETWEEN_WORDS = "[^\\p{L}\\p{N}]+";

  /** A word that names a stain or a measure is no identifier, wherever else it was typed. */
  private static final Pattern STAIN =
      Pattern.compile(
          "(?i)CD\\d{1,3}[A-Z]{0,2}|ROR1|KAPPA|LAMBDA|[FS]SC?|TIME|FITC|APC|PERCP|PE|CY\\d|BV\\d{3}"
              + "|FL\\d+|[A-Z]{1,3}\\d{1,3}-[AHW]|LIVE|DEAD|VIABILITY|ALEXA|FLUOR|PACIFIC|BLUE|ORANGE|X+");

  /** No detector, dye or marker has so many digits, so this is a secret even inside a word. */
  private static final Pattern LONG_NUMBER = Pattern.compile(".*\\d{5}.*");

  private final Set<String> words = new HashSet<>();

  /** Elsewhere a short word is a code, but in a person's name it may be Lee or Wu. */
  void add(String value, boolean name) {
    Arrays.stream(value.split(BETWEEN_WORDS, -1))
        .filter(word -> word.length() > 3 || (name && word.matches("\\p{L}{2,}")))
        .forEach(this::keep);
    // P12 and 04/03/61 are made of words that are too short to tell alone.
    if (value.matches("(?=.*\\d)(?!\\d{1,3}$)\\S{2,40}")) {
      keep(value);
      keep(value.replaceAll(BETWEEN_WORDS, ""));
    }
  }

  private void keep(String word) {
    String accents = Normalizer.normalize(word, Normalizer.Form.NFD);
    Stream.of(
            word,
            word.replaceFirst("^0+(?=\\d{4})", ""),
            accents.replaceAll("\\p{M}", ""),
            accents.replace('\u0308', 'e').replace("ß", "ss"))
        .filter(each -> each.matches("(?!\\d{1,3}$).{2,}") && !STAIN.matcher(each).matches())
        .forEach(words::add);
  }

  /** Takes them out of a text, the longest first. */
  UnaryOperator<String> remover() {
    Pattern any =
        Pattern.compile(
            words.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Secrets::occurrence)
                .collect(Collectors.joining("|", "(?iu)", "")));
    return text -> any.matcher(text).replaceAll("").strip();
  }

  private static String occurrence(String word) {
    String quoted = Pattern.quote(word);
    if (LONG_NUMBER.matcher(word).matches() || word.matches("\\p{L}{7,}")) {
      return quoted;
    }
    // A short code such as V1 may also be a detector, which is then followed by its pulse.
    return word.length() < 5 && word.matches(".*\\d")
        ? "(?<![\\p{L}\\p{N}])" + quoted + "(?![\\p{L}\\p{N}]|-[AHW]\\b)"
        : "(?<!\\p{L})" + quoted + "(?!\\p{L})";
  }
}
