package org.residua.app.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.ui.MainWindow;
import org.residua.app.ui.Rig;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.Channel;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.SmallTables;

/** From files that need an answer, through the whole window, to an FCS export. */
class FileJourneyTest {
  @TempDir Path dir;

  private static EventTable tube(long seed) {
    return Tube.of(Cocktail.ERIC_CD45).withEvents(3_000).simulate(seed).table();
  }

  private Path withoutHeader(String name, EventTable tube) throws IOException {
    return Files.write(dir.resolve(name), SmallTables.csv(tube).lines().skip(1).toList());
  }

  @Test
  void oneAnswerImportsABatchAndACaseIsCorrectedAndExported() throws IOException, TimeoutException {
    EventTable tube = tube(1);
    List<String> names = tube.channels().stream().map(Channel::title).toList();
    Path sheet =
        Files.writeString(dir.resolve("sheet.csv"), "File,Patient ID\na.csv,P-771\nb.csv,P-772\n");
    String[] stains = {
      names.get(tube.spillover().orElseThrow().channels().get(0)),
      names.get(tube.spillover().orElseThrow().channels().get(1))
    };
    Path matrix =
        Files.writeString(dir.resolve("bench.csv"), String.join(",", stains) + "\n1,0.1\n0,1\n");
    try (Rig rig = new Rig(dir)) {
      MainWindow window = rig.open(dir.resolve("lab"), _ -> Lab.open(dir.resolve("demo")));
      rig.answer(withoutHeader("a.csv", tube), withoutHeader("b.csv", tube(2)), sheet);
      rig.push(KeyCode.CONTROL, KeyCode.O);
      assertThat(rig.text()).contains("How should this file be read?", "all 2 files");
      rig.click("Cancel");
      rig.click("Answer…");
      for (int column = 0; column < names.size(); column++) {
        rig.fill("Column " + (column + 1), names.get(column));
      }
      rig.click("Read");
      assertThat(rig.text()).contains("P-771", "P-772").doesNotContain("Not imported");

      rig.answer(dir.resolve("a.csv"));
      rig.push(KeyCode.CONTROL, KeyCode.O);
      rig.answer(matrix);
      rig.choose("More actions", "Matrix from CSV…");
      rig.click("Screen again");
      assertThat(rig.text()).contains("The compensation matrix was replaced from bench.csv");

      rig.choose("More actions", "Export as FCS…");
      rig.answer(dir.resolve("out.fcs"));
      rig.click("Export…");
      rig.quit(window);
    }
    EventTable export = EventFiles.read(dir.resolve("out.fcs"));
    assertThat(export.events()).isEqualTo(tube.events());
    assertThat(export.indexOf("Residua CLL call")).isPresent();
    assertThat(export.keywords().toString()).doesNotContain("P-771", "a.csv", "bench.csv");
  }
}
