package org.residua.app.report;

import ca.uhn.hl7v2.parser.DefaultEscaping;
import ca.uhn.hl7v2.parser.EncodingCharacters;
import java.util.Arrays;
import java.util.stream.Collectors;

/** HAPI lets what looks like an escape, such as \.br\, pass as one. Users' text must not. */
final class Hl7Escaping extends DefaultEscaping {
  @Override
  public String escape(String text, EncodingCharacters delimiters) {
    // Control characters end segments and frames.
    return Arrays.stream(text.replaceAll("\\p{Cc}+", " ").split("\\\\", -1))
        .map(part -> super.escape(part, delimiters))
        .collect(Collectors.joining("\\E\\"));
  }
}
