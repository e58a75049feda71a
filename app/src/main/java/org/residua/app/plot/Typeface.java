package org.residua.app.plot;

import java.io.InputStream;
import java.util.Objects;

/** The product's TrueType fonts, which cover Latin, Greek and Cyrillic. */
public enum Typeface {
  REGULAR("Inter-Regular.ttf"),
  BOLD("Inter-SemiBold.ttf");

  private final String file;

  Typeface(String file) {
    this.file = file;
  }

  public InputStream open() {
    return Objects.requireNonNull(
        Typeface.class.getResourceAsStream("/org/residua/assets/fonts/" + file), file);
  }
}
