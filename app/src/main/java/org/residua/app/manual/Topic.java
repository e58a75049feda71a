package org.residua.app.manual;

import java.net.URI;
import java.util.Objects;
import java.util.Optional;

/**
 * A place in the manual.
 *
 * @param file its path from the repository's root, as in "docs/reviewer.md"
 * @param anchor a heading's name in links, or empty for the top of the page
 */
public record Topic(String file, String anchor) {
  /** From a link such as "docs/reviewer.md#sign". */
  public static Topic of(String link) {
    return new Topic("", "").follow(link).orElseThrow();
  }

  /** Where a link on this page leads, or nothing if it leads to another site. */
  public Optional<Topic> follow(String link) {
    URI target = URI.create(file).resolve(link);
    return target.isAbsolute()
        ? Optional.empty()
        : Optional.of(
            new Topic(target.getPath(), Objects.requireNonNullElse(target.getFragment(), "")));
  }
}
