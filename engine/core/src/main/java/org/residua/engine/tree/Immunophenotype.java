package org.residua.engine.tree;

import java.util.List;
import java.util.stream.Collectors;

/** What a population shows, in a haematologist's words. */
public record Immunophenotype(List<Expression> markers, LightChains lightChains) {
  /** For a population without cells, or a file whose panel could not be read. */
  public static final Immunophenotype NONE = new Immunophenotype(List.of(), LightChains.UNKNOWN);

  public Immunophenotype {
    markers = List.copyOf(markers);
  }

  /** As in "CD19 positive, CD5 positive, CD20 dim; kappa-restricted". */
  public String description() {
    return told(markers);
  }

  /** Only what sets it apart from normal B cells; everything, if no marker does. */
  public String differences() {
    List<Expression> apart = markers.stream().filter(Expression::setsApart).toList();
    return told(apart.isEmpty() ? markers : apart);
  }

  private String told(List<Expression> chosen) {
    String words = chosen.stream().map(Expression::words).collect(Collectors.joining(", "));
    return lightChains == LightChains.UNKNOWN ? words : words + "; " + lightChains.words();
  }
}
