package org.residua.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;

class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("residua.root"));
  private static final Manual MANUAL = Manual.load();

  @Test
  void theReadmeListsEveryPage() throws IOException {
    assertThat(MANUAL.pages())
        .extracting(ManualPage::file)
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(Stream.of("README.md"), files("docs", ".md").stream()).toList());
  }

  @Test
  void everyLinkLeadsToAHeadingOrAFile() {
    List<String> broken = new ArrayList<>();
    int followed = 0;
    for (ManualPage page : MANUAL.pages()) {
      for (Link link : page.all(Link.class)) {
        Topic to = new Topic(page.file(), "").follow(link.getDestination()).orElse(null);
        if (to != null) {
          followed++;
          boolean found =
              to.file().endsWith(".md")
                  ? MANUAL.part(to).isPresent()
                  : Files.exists(ROOT.resolve(to.file()));
          if (!found) {
            broken.add(page.file() + ": " + link.getDestination());
          }
        }
      }
    }
    assertThat(followed).isGreaterThan(100);
    assertThat(broken).isEmpty();
  }

  @Test
  void everyPictureIsShownAndTravelsWithTheProgram() throws IOException {
    List<String> shown =
        MANUAL.pages().stream()
            .flatMap(
                page ->
                    page.all(Image.class).stream()
                        .map(image -> new Topic(page.file(), "").follow(image.getDestination())))
            .map(topic -> topic.orElseThrow().file())
            .toList();
    assertThat(shown)
        .hasSameElementsAs(files("docs/images", ".png"))
        .allSatisfy(file -> assertThat(Manual.resource(file)).isNotNull());
  }

  @Test
  void linksAndAnchorsAreReadAsGitHubReadsThem() {
    ManualPage page = ManualPage.parse("docs/a.md", "# A\n## 1. `STEM.json`, it's\n## Two\n## Two");
    assertThat(page.parts())
        .extracting(part -> part.topic().anchor())
        .containsExactly("a", "1-stemjson-its", "two", "two-1");
    Topic here = Topic.of("docs/a.md#two");
    assertThat(here.follow("#a")).contains(new Topic("docs/a.md", "a"));
    assertThat(here.follow("../README.md")).contains(new Topic("README.md", ""));
    assertThat(here.follow("https://example.org/a.md")).isEmpty();
    assertThat(MANUAL.part(Topic.of("docs/reviewer.md#no-such-heading"))).isEmpty();
  }

  @Test
  void aSearchFindsEveryWordInTextAndTablesAndPutsHeadingsFirst() {
    String markdown =
        """
        # Day

        A **gate** is [moved](b.md#lasso).

        ## Keys

        | Key | Does |
        |---|---|
        | G | Moves a Gate (+) |

        ## Move a gate

        Drag it. Aggregate.
        """;
    Manual manual = new Manual(List.of(ManualPage.parse("docs/a.md", markdown)));
    assertThat(manual.search(" GATE  mov"))
        .extracting(hit -> hit.part().heading())
        .containsExactly("Move a gate", "Day", "Keys");
    assertThat(manual.search("(+"))
        .singleElement()
        .satisfies(hit -> assertThat(hit.excerpt()).contains("Moves a Gate (+)"));
    assertThat(List.of("lasso", "gate zebra", "egate", " "))
        .allMatch(each -> manual.search(each).isEmpty());
  }

  private static List<String> files(String folder, String ending) throws IOException {
    try (Stream<Path> all = Files.list(ROOT.resolve(folder))) {
      return all.map(file -> folder + "/" + file.getFileName())
          .filter(file -> file.endsWith(ending))
          .toList();
    }
  }
}
