package org.residua.app.workflow.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.scale.Compensation;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.Population;
import org.residua.engine.work.Progress;
import org.residua.fcs.Deidentified;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.SimulatedMark;
import org.residua.fcs.SmallTables;

class AnalysedEventsTest {
  private static final EventTable TUBE =
      Tube.of(Cocktail.ERIC_CD45)
          .withEvents(20_000)
          .withClone(PlantedClone.of(7).withFraction(0.02))
          .simulate(7)
          .table();

  private final AssayModel model = TrainedAssays.small(Cocktail.ERIC_CD45);

  @TempDir Path dir;

  private static float[] column(EventTable table, String name) {
    return table.column(table.indexOf(name).orElseThrow());
  }

  @Test
  void anExportHoldsTheEditedCallsAndScreensAsItsSourceDid() {
    Analysis automatic = TrainedAssays.screen(model, TUBE);
    BitSet removed = new BitSet();
    removed.set(automatic.cll().nextSetBit(0));
    Analysis edited = automatic.with(new Edit.RemoveCells(removed));
    FcsWriter.write(
        Deidentified.of(AnalysedEvents.of(edited, TrainedAssays.CPU, Progress.NONE)),
        dir.resolve("a.fcs"));

    EventTable export = EventFiles.read(dir.resolve("a.fcs"));
    float[] calls = column(export, "Residua CLL call");
    assertThat(IntStream.range(0, calls.length).filter(i -> calls[i] == 1).toArray())
        .hasSizeGreaterThan(200)
        .isEqualTo(edited.cll().stream().toArray());
    float[] bCells = column(export, "Residua B cells");
    assertThat(IntStream.range(0, bCells.length).filter(i -> bCells[i] > 0).toArray())
        .isEqualTo(edited.tree().events(Population.B_CELLS).stream().toArray());
    assertThat(column(export, "Residua CLL probability"))
        .isEqualTo(edited.screening().probability());
    assertThat(export.sortedSample(export.indexOf("Residua z1 PC1").orElseThrow())[1_000])
        .isBetween(1f, 1_023f);
    assertThat(SimulatedMark.isOn(export)).isTrue();

    Analysis again = TrainedAssays.screen(model, export);
    assertThat(again.cll()).isEqualTo(automatic.cll());
    assertThat(AnalysedEvents.of(again, TrainedAssays.CPU, Progress.NONE).channels())
        .isEqualTo(export.channels());
  }

  @Test
  void aTextExportScreensAlikeHoweverItWasSaved() throws IOException {
    String clean = SmallTables.csv(Compensation.apply(TUBE));
    String untidy =
        "\ufeffTube 3\r\n\r\n"
            + String.join(
                "\r\n;;\r\n",
                clean
                    .toLowerCase(Locale.ROOT)
                    .lines()
                    .map(
                        line ->
                            '"'
                                + String.join("\";\"", List.of(line.split(",", -1)).reversed())
                                + '"')
                    .map(line -> line.contains("fsc") ? line : line.replace('.', ','))
                    .toList());
    Analysis first =
        TrainedAssays.screen(
            model, EventFiles.read(Files.writeString(dir.resolve("a.csv"), clean)));
    Analysis second =
        TrainedAssays.screen(
            model, EventFiles.read(Files.writeString(dir.resolve("b.csv"), untidy)));
    assertThat(first.cll().cardinality()).isGreaterThan(200);
    assertThat(second.cll()).isEqualTo(first.cll());
    assertThat(second.leukocytes()).isEqualTo(first.leukocytes());
    assertThat(second.result().category()).isEqualTo(first.result().category());
  }
}
