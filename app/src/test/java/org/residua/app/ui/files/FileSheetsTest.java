package org.residua.app.ui.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.ui.Rig;
import org.residua.app.ui.shell.Screen;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Panel;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.Channel;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.FileWarning;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.SmallTables;

class FileSheetsTest {
  @TempDir Path dir;
  private Rig rig;

  private record Blank(Node view) implements Screen {}

  @BeforeEach
  void open() throws TimeoutException {
    rig = new Rig(dir);
    rig.show(Blank.class, _ -> new Blank(new Pane()));
  }

  @AfterEach
  void close() {
    rig.close();
  }

  @Test
  void theAnswerToAQuestionOpensTheFile() throws IOException {
    Path file =
        Files.writeString(dir.resolve("bare.csv"), "90000.5,41000,-12.25\n80000,30000,9000.5\n");
    AmbiguousFileException doubt =
        catchThrowableOfType(AmbiguousFileException.class, () -> EventFiles.read(file));
    List<ReadOptions> answers = new ArrayList<>();
    rig.act(() -> ReadingSheet.ask(rig.shell, doubt, 3, ReadOptions.DEFAULTS, answers::add));
    assertThat(rig.text()).contains("bare.csv: has no header", "all 3 files");
    rig.fill("Column 3", "CD19");
    rig.click("Read");
    assertThat(EventFiles.read(file, answers.getFirst()).channels())
        .extracting(Channel::name)
        .containsExactly("FSC", "SSC", "CD19");
  }

  @Test
  void aMapIsCheckedAsItIsTypedAndKeepsEarlierCorrections() {
    EventTable table =
        SmallTables.stained(50, 1).toBuilder()
            .describe(3, new Channel("FITC-A", "B cells", 9))
            .build();
    List<ChannelMap> maps = new ArrayList<>();
    rig.act(() -> ChannelMapSheet.show(rig.shell, table, "", maps::add));
    assertThat(rig.text()).contains("A result also needs CD19.");
    rig.fill("Read FITC-A as", "CD5");
    assertThat(rig.text()).contains("Two channels are read as CD5");
    rig.fill("Read FITC-A as", "cd19");
    assertThat(rig.text()).doesNotContain("Two channels", "also needs");
    rig.click("Save map");

    rig.act(() -> ChannelMapSheet.show(rig.shell, maps.getFirst().applyTo(table), "", maps::add));
    rig.fill("Read PB-A as", "CD81");
    rig.click("Save map");
    assertThat(Panel.of(table, maps.getLast()).markers())
        .containsExactly("CD19", "CD5", "CD20", "CD81");
  }

  @Test
  void aQuestionStandsAboveItsChannelsAndMustBeAnswered() {
    EventTable table =
        SmallTables.stained(50, 1).toBuilder().describe(6, new Channel("PB-A", "CD19", 9)).build();
    List<ChannelMap> maps = new ArrayList<>();
    rig.act(() -> ChannelMapSheet.show(rig.shell, table, "", maps::add));
    assertThat(rig.text()).contains("each claim to be CD19");
    rig.fill("Read FITC-A as", "CD19");
    rig.fill("Read PB-A as", "CD19");
    assertThat(rig.text()).contains("Two channels are read as CD19");
    rig.fill("Read PB-A as", "Unused");
    rig.click("Save map");
    assertThat(Panel.of(table, maps.getFirst()).questions()).isEmpty();
  }

  @Test
  void repairsAreShown() {
    FileWarning repair =
        new FileWarning(FileWarning.Kind.OFFSETS_DISAGREE, "Two places were given.");
    rig.act(
        () ->
            FileDetailsSheet.show(
                rig.shell, SmallTables.stained(50, 1).toBuilder().warning(repair).build()));
    assertThat(rig.text()).contains("Two places were given.", "50 events");
  }
}
