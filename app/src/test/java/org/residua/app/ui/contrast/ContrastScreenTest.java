package org.residua.app.ui.contrast;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.plot.Box;
import org.residua.app.ui.Rig;
import org.residua.app.ui.plotview.PlotView;
import org.residua.engine.contrast.ContrastMethod;

class ContrastScreenTest {
  @TempDir private Path folder;
  private Rig rig;

  /** Every column follows one shared factor, and the first 40 rows may have more of c and d. */
  private Path table(String name, double extra) throws IOException {
    Random random = new Random(name.length());
    Stream<String> rows =
        IntStream.range(0, 400)
            .mapToObj(
                row -> {
                  double shared = 3 * random.nextGaussian();
                  double own = row < 40 ? extra : 0;
                  return String.join(
                      ",",
                      IntStream.range(0, 8)
                          .mapToObj(
                              i ->
                                  Double.toString(
                                      shared
                                          + 0.3 * random.nextGaussian()
                                          + (i / 2 == 1 ? own : 0)))
                          .toList());
                });
    return Files.write(
        folder.resolve(name), Stream.concat(Stream.of("a,b,c,d,e,f,g,h"), rows).toList());
  }

  @BeforeEach
  void open() throws TimeoutException, IOException {
    rig = new Rig(folder);
    rig.show(ContrastScreen.class, shell -> new ContrastScreen(shell, Optional::empty));
    rig.answer(table("patient.csv", 6));
    rig.click("Target files…");
    rig.answer(table("controls.csv", 0));
    rig.click("Background files…");
  }

  @AfterEach
  void close() {
    rig.close();
  }

  private void choose(ContrastMethod method) {
    ComboBox<?> menu = (ComboBox<?>) rig.find("Method");
    rig.act(() -> menu.getSelectionModel().select(method.ordinal()));
  }

  private List<String> plots() {
    return rig.all(PlotView.class).stream().map(PlotView::getAccessibleText).toList();
  }

  @Test
  void aLassoTakesThePlantedRowsWhichCanBeContrastedAndExported() throws IOException {
    PlotView space = rig.all(PlotView.class).getFirst();
    Box area = space.frame().orElseThrow().area();
    double left = space.frame().orElseThrow().across(1.3);
    rig.drag(
        space,
        new Point2D(left, area.top() + 1),
        new Point2D(area.right() - 1, area.top() + 1),
        new Point2D(area.right() - 1, area.bottom() - 1),
        new Point2D(left, area.bottom() - 1));
    assertThat(rig.text()).contains("40 selected");
    rig.click("Contrast these");
    assertThat(rig.text()).contains("Selection of patient.csv (40 rows)");
    rig.answer(folder);
    rig.click("Export…");
    assertThat(Files.readAllLines(folder.resolve("contrast-clvm/embedding.csv")))
        .hasSize(401)
        .filteredOn(line -> line.startsWith(",,"))
        .hasSize(360);
    rig.click("Back to the whole target");
    assertThat(rig.text()).contains("patient.csv (400 rows)");
  }

  @Test
  void eachMethodShowsWhatItChose() {
    choose(ContrastMethod.SPARSE);
    assertThat(rig.text()).containsPattern("2 of 8: (c, d|d, c)");
    choose(ContrastMethod.ARD);
    assertThat(plots()).contains("Shared dimensions: 1 of 6 kept");
    choose(ContrastMethod.CPCA);
    Slider alpha = rig.all(Slider.class).getFirst();
    rig.act(() -> alpha.setValue(2));
    assertThat(plots().getFirst()).startsWith("Contrastive PCA, alpha 100");
    assertThat(plots().get(1)).startsWith("PCA");
  }

  @Test
  void aWrongSettingIsExplainedAndALongFitCanBeCancelled() {
    assertThat(rig.text()).doesNotContain("Noise prior", "cLVM", "Shared dimensions must");
    rig.click("Expert settings");
    rig.fill("Shared dimensions", "two");

    assertThat(rig.text()).contains("Shared dimensions must be a whole number");
    choose(ContrastMethod.CVAE);
    rig.fill("Training steps", "100000");
    TextField shared =
        rig.all(TextField.class).stream()
            .filter(field -> "two".equals(field.getText()))
            .findFirst()
            .orElseThrow();
    Platform.runLater(shared::clear);
    rig.await(() -> rig.shell.tasks().listed().size() == 1);
    rig.click("Cancel");
    assertThat(rig.text()).contains("The contrast was cancelled.");
  }
}
