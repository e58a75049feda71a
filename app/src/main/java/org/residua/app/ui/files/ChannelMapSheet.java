package org.residua.app.ui.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.files.ChannelMapDraft;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.panel.Role;
import org.residua.fcs.EventTable;

/** Lets the user say which channel is which marker. */
public final class ChannelMapSheet {
  private static final List<String> USES =
      Stream.concat(
              Markers.ALL.stream(),
              Arrays.stream(Role.values()).filter(role -> role != Role.MARKER).map(Role::title))
          .toList();

  private final ChannelMapDraft draft;
  private final List<ComboBox<String>> menus = new ArrayList<>();
  private final StringProperty conflict = new SimpleStringProperty("");
  private final StringProperty lacking = new SimpleStringProperty("");

  private ChannelMapSheet(EventTable table) {
    draft = new ChannelMapDraft(table);
  }

  /**
   * Shows the channels as they are read now.
   *
   * @param then what else saving does, or empty
   * @param saved takes the whole map for the table's panel, earlier corrections included
   */
  public static void show(Shell shell, EventTable table, String then, Consumer<ChannelMap> saved) {
    ChannelMapSheet sheet = new ChannelMapSheet(table);
    var conflict = Controls.callout("", Tone.ALERT);
    var lacking = Controls.callout("", Tone.CAUTION);
    conflict.textProperty().bind(sheet.conflict);
    lacking.textProperty().bind(sheet.lacking);
    shell
        .sheet(
            "Channels of " + table.name(),
            Controls.paragraph(
                "Choose or type what each channel holds; write CD4+CD20 for a shared detector. The"
                    + " map is remembered for every file with these channels. "
                    + then,
                "muted"),
            Controls.grow(Controls.scrolling(sheet.grid())),
            Controls.when(sheet.conflict.isNotEmpty(), conflict),
            Controls.when(sheet.lacking.isNotEmpty(), lacking))
        .width(640)
        .readyWhen(sheet.conflict.isEmpty())
        .action("Save map", () -> saved.accept(sheet.draft.map(sheet.uses())))
        .show();
  }

  private GridPane grid() {
    GridPane grid = new GridPane(18, 4);
    grid.addRow(
        0,
        Controls.label("Channel", "strong"),
        Controls.label("Label", "strong"),
        Controls.label("Read as", "strong"));
    for (PanelChannel channel : draft.channels()) {
      ComboBox<String> menu = new ComboBox<>(FXCollections.observableArrayList(USES));
      menu.setEditable(true);
      menu.setAccessibleText(channel.channel().name());
      menu.setValue(channel.use());
      menu.getEditor().setText(channel.use());
      menu.getEditor().setAccessibleText("Read " + channel.channel().name() + " as");
      menu.getEditor().textProperty().subscribe(this::check);
      menus.add(menu);
      grid.addRow(
          channel.index() + 1,
          Controls.label(channel.channel().name()),
          Controls.label(channel.channel().label(), "muted"),
          menu);
    }
    check();
    return grid;
  }

  private List<String> uses() {
    return menus.stream().map(menu -> menu.getEditor().getText()).toList();
  }

  private void check() {
    conflict.set(draft.conflict(uses()).orElse(""));
    lacking.set(draft.lacking(uses()).orElse(""));
  }
}
