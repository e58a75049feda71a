package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.TextFlow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.manual.Manual;
import org.residua.app.ui.shell.Destination;

class HelpTest {
  @Test
  void f1OpensEachScreensSectionAndLinksAndSearchLeadOn(@TempDir Path folder) throws Exception {
    Manual manual = Manual.load();
    try (Rig rig = new Rig(folder)) {
      MainWindow window = rig.open(folder.resolve("lab"));
      List<Destination<?>> screens = Rig.ask(() -> List.copyOf(rig.shell.destinations()));
      assertThat(screens).hasSizeGreaterThan(8);
      for (Destination<?> screen : screens) {
        rig.click(screen.title());
        rig.push(KeyCode.F1);
        assertThat(top(rig)).isEqualTo(manual.part(screen.help()).orElseThrow().heading());
        rig.push(KeyCode.ESCAPE);
      }

      rig.click("Worklist");
      rig.click("Help");
      rig.push(KeyCode.F1);
      ImageView picture = (ImageView) rig.find("The worklist");
      rig.await(() -> picture.getImage().getProgress() == 1);
      assertThat(picture.getImage().getWidth()).isGreaterThan(1000);
      assertThat(top(rig)).isEqualTo("Bring files in");
      rig.click("whose sample it is");
      assertThat(top(rig)).isEqualTo("Whose sample it is");
      rig.click("Back");
      assertThat(top(rig)).isEqualTo("Bring files in");

      rig.fill("Search the manual", "forgotten password");
      rig.click("Security: A forgotten password");
      assertThat(top(rig)).isEqualTo("A forgotten password");
      rig.fill("Search the manual", "zebra");
      assertThat(rig.text()).contains("No section holds");
      rig.push(KeyCode.ESCAPE);
      assertThat(rig.text()).doesNotContain("Keyboard shortcuts");
      rig.quit(window);
    }
  }

  /** The text that is nearest to the top edge of the page as it is scrolled. */
  private static String top(Rig rig) {
    // Pictures load in the background, and push down what follows them.
    for (ImageView picture : rig.all(ImageView.class)) {
      rig.await(() -> picture.getImage() == null || picture.getImage().getProgress() == 1);
    }
    rig.settle();
    ScrollPane page = (ScrollPane) rig.find("The manual's page");
    List<TextFlow> texts = rig.all(TextFlow.class);
    return Rig.ask(
        () ->
            texts.stream()
                .min(Comparator.comparingDouble(text -> Math.abs(y(text) - y(page))))
                .orElseThrow()
                .getAccessibleText());
  }

  private static double y(Node node) {
    return node.localToScene(0, 0).getY();
  }
}
