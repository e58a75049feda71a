package org.residua.app.ui.methods;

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
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.ui.Rig;
import org.residua.app.ui.plotview.PlotView;
import org.residua.engine.compare.Method;
import org.residua.engine.screen.TrainedAssays;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;

class MethodsScreenTest {
  private static final int EVENTS = 600;
  private static final int PLANTED = 24;

  @TempDir private Path folder;
  private Rig rig;

  @BeforeEach
  void open() throws TimeoutException {
    rig = new Rig(folder);
    rig.show(
        MethodsScreen.class,
        shell -> new MethodsScreen(shell, Optional::empty, () -> TrainedAssays.CPU));
  }

  @AfterEach
  void close() {
    rig.close();
  }

  /** A few events that are bright for both markers, among others that are dim. */
  private void choose(boolean labelled) {
    Random random = new Random(1);
    EventTable.Builder table = EventTable.builder("tube.fcs");
    for (String marker : List.of("CD19", "CD5")) {
      float[] values = new float[EVENTS];
      IntStream.range(0, EVENTS)
          .forEach(e -> values[e] = (float) random.nextGaussian(e < PLANTED ? 50_000 : 1000, 200));
      table.channel(marker, "", values);
    }
    float[] labels = new float[EVENTS];
    IntStream.range(0, PLANTED).forEach(event -> labels[event] = 1);
    FcsWriter.write(
        (labelled ? table.channel("label", "", labels) : table).build(),
        folder.resolve("tube.fcs"));
    rig.answer(folder.resolve("tube.fcs"));
    rig.click("File…");
  }

  private void tick(Method... wanted) {
    for (Method method : Method.values()) {
      CheckBox box =
          rig.all(CheckBox.class).stream()
              .filter(each -> each.getText().equals(method.title()))
              .findFirst()
              .orElseThrow();
      rig.act(() -> box.setSelected(Stream.of(wanted).anyMatch(method::equals)));
    }
  }

  private List<String> plots() {
    return rig.all(PlotView.class).stream().map(PlotView::getAccessibleText).toList();
  }

  @Test
  void comparesShowsAndExports() throws IOException {
    choose(true);
    assertThat(rig.text()).contains("1 (24)", "sees labels");
    tick(Method.HCDVAE, Method.RCLUSTERPP);
    rig.click("Expert settings");
    rig.fill("Most steps", "40");
    rig.fill("Gaussian layers", "1");
    rig.fill("Clusters", "2");
    rig.click("Run");
    assertThat(rig.text()).contains("batches, stopping", "best cluster");
    assertThat(plots())
        .anyMatch(plot -> plot.startsWith("Learning"))
        .anyMatch(plot -> plot.startsWith("MCC"));
    rig.click("Confusion matrices");
    assertThat(rig.text()).contains("Labelled: positive\n24\n0\nLabelled: other\n0\n576");
    rig.click("Cell maps");
    assertThat(plots()).singleElement().asString().startsWith("HCDVAE, z1");
    MenuButton export = rig.all(MenuButton.class).getFirst();
    rig.answer(folder.resolve("results.csv"));
    rig.act(() -> export.getItems().get(1).fire());
    assertThat(Files.readAllLines(folder.resolve("results.csv")).getLast())
        .startsWith("rclusterpp,1,1,1,1,");
    rig.answer(folder.resolve("report.pdf"));
    rig.act(() -> export.getItems().getFirst().fire());
    assertThat(Files.readAllBytes(folder.resolve("report.pdf"))).startsWith('%', 'P', 'D', 'F');
  }

  @Test
  void saysWhatIsMissing() {
    choose(false);
    rig.click("Run");
    assertThat(rig.text()).contains("tube.fcs has no column of labels");
    choose(true);
    tick();
    rig.click("Run");
    assertThat(rig.text()).containsIgnoringCase("choose at least one method");
  }
}
