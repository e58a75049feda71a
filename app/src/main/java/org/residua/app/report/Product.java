package org.residua.app.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the product says about itself. */
public final class Product {
  public static final String NAME = "Residua";
  public static final String VERSION = "1.1.0";

  /** On every report and in the status bar, until a validated lab puts its own in its place. */
  public static final String RESEARCH_USE =
      "For Research Use Only. Not for use in diagnostic procedures.";

  private static final Pattern COMMIT = Pattern.compile("([0-9a-f]{10})[0-9a-f]*(-dirty)?");
  private static final String SIGNATURE =
      signature(resource("archive.txt"), resource("checkout.txt"));

  private Product() {}

  /** With the commit, since two builds of one version may screen differently. */
  public static String nameAndVersion() {
    return SIGNATURE;
  }

  /** An archive's own word comes first: it may have been unpacked into another repository. */
  static String signature(String archive, String checkout) {
    Matcher commit = COMMIT.matcher(archive + " " + checkout);
    String build =
        commit.find()
            ? commit.group(1) + (commit.group(2) == null ? "" : ", modified")
            : "unknown build";
    return NAME + " " + VERSION + " (" + build + ")";
  }

  private static String resource(String name) {
    try (InputStream in = Product.class.getResourceAsStream(name)) {
      return in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
