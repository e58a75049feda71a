package org.residua.app.ui.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.ui.Rig;
import org.residua.app.ui.plotview.PlotView;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.FcsWriter;

class ExploreScreenTest {
  @Test
  void showsEachLayerAndEachClassAndExportsThem(@TempDir Path folder)
      throws TimeoutException, IOException {
    Path file = folder.resolve("blood.fcs");
    FcsWriter.write(Tube.of(Cocktail.ERIC_CD45).withEvents(3000).simulate(1).table(), file);
    try (Rig rig = new Rig(folder)) {
      rig.show(
          ExploreScreen.class,
          shell -> new ExploreScreen(shell, Optional::empty, () -> TrainedAssays.CPU));
      rig.answer(file);
      rig.click("File…");
      Spinner<?> classes = rig.all(Spinner.class).getFirst();
      rig.act(classes::decrement);
      rig.click("Train");
      assertThat(rig.text())
          .contains("blood.fcs, 3,000 events", "Class 3")
          .doesNotContain("Class 4");
      assertThat(rig.all(PlotView.class))
          .map(PlotView::getAccessibleText)
          .filteredOn(plot -> plot.startsWith("Cell map, layer"))
          .hasSize(3);
      rig.answer(folder.resolve("classes.csv"));
      MenuButton export = rig.all(MenuButton.class).getFirst();
      rig.act(() -> export.getItems().getLast().fire());
      assertThat(Files.readAllLines(folder.resolve("classes.csv")))
          .hasSize(3001)
          .anyMatch(line -> line.endsWith(",3"));
    }
  }
}
