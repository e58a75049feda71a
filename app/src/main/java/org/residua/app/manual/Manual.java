package org.residua.app.manual;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Link;

/** The pages that the README's table lists, in its order, and then the README itself. */
public record Manual(List<ManualPage> pages) {
  private static final String README = "README.md";
  private static final int EXCERPT = 90;

  /** A part that holds every word of a search, with the text round the first of them. */
  public record Hit(ManualPage page, ManualPage.Part part, String excerpt) {}

  /** Reads the copy that the build puts among the program's own files. */
  public static Manual load() {
    ManualPage readme = read(README);
    Stream<ManualPage> listed =
        readme.parts().stream()
            .filter(part -> part.heading().equals("Manual"))
            .flatMap(part -> ManualPage.within(part.blocks(), Link.class))
            .map(link -> Topic.of(link.getDestination()).file())
            .distinct()
            .map(Manual::read);
    return new Manual(Stream.concat(listed, Stream.of(readme)).toList());
  }

  /** A page or picture, by its path from the repository's root. */
  public static URL resource(String file) {
    return Objects.requireNonNull(
        Manual.class.getResource("pages/" + file), "This build lacks the manual's " + file);
  }

  public Optional<ManualPage> page(Topic topic) {
    return pages.stream().filter(page -> page.file().equals(topic.file())).findFirst();
  }

  /** The part that a topic names, if the manual has it. */
  public Optional<ManualPage.Part> part(Topic topic) {
    return page(topic).stream()
        .flatMap(page -> page.parts().stream())
        .filter(part -> topic.anchor().isEmpty() || part.topic().equals(topic))
        .findFirst();
  }

  /** A search's words. Each matches the start of a word, in any case. */
  public static List<Pattern> words(String search) {
    return Stream.of(search.split("\\s+"))
        .filter(word -> !word.isEmpty())
        .map(word -> Pattern.compile("(?iu)(?<![\\p{L}\\d])" + Pattern.quote(word)))
        .toList();
  }

  /** Parts whose heading holds the words come first, and the rest keep the manual's order. */
  public List<Hit> search(String search) {
    List<Pattern> words = words(search);
    return words.isEmpty()
        ? List.of()
        : pages.stream()
            .flatMap(
                page ->
                    page.parts().stream()
                        .filter(
                            part ->
                                found(words, part.heading() + " " + part.text()) == words.size())
                        .map(part -> new Hit(page, part, excerpt(part.text(), words.getFirst()))))
            .sorted(Comparator.comparingLong(hit -> -found(words, hit.part().heading())))
            .toList();
  }

  private static long found(List<Pattern> words, String text) {
    return words.stream().filter(word -> word.matcher(text).find()).count();
  }

  private static String excerpt(String text, Pattern word) {
    Matcher first = word.matcher(text);
    int from = first.find() ? text.lastIndexOf(' ', first.start() - EXCERPT / 4) + 1 : 0;
    int to = text.indexOf(' ', from + EXCERPT);
    return (from > 0 ? "…" : "") + (to < 0 ? text.substring(from) : text.substring(from, to) + "…");
  }

  private static ManualPage read(String file) {
    try (InputStream in = resource(file).openStream()) {
      return ManualPage.parse(file, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
