package org.residua.app.ui.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.files.ChannelMapDraft;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.PanelChannel;
import org.residua.fcs.EventTable;

/** Lets the user say which channel is which marker. */
public final class ChannelMapSheet {
  private static final List<String> USES =
      Stream.concat(
              Markers.ALL.stream(),
              Arrays.stream(ChannelRole.values())
                  .filter(role -> role != ChannelRole.MARKER)
                  .map(ChannelRole::title))
          .toList();

  private final ChannelMapDraft draft;
  private final List<ComboBox<String>> menus = new ArrayList<>();
  private final StringProperty conflict = new SimpleStringProperty("");
  private final StringProperty lacking = new SimpleStringProperty("");

  private final BooleanProperty answered = new SimpleBooleanProperty();

  private ChannelMapSheet(ChannelMapDraft draft) {
    this.draft = draft;
  }

  /**
   * Shows the channels as they are read now, under any questions about them.
   *
   * @param then what else saving does, or empty
   * @param saved takes the whole map for the table's panel, earlier corrections included
   */
  public static void show(Shell shell, EventTable table, String then, Consumer<ChannelMap> saved) {
    shell
        .tasks()
        .quick(
            "Checking the channels",
            _ -> new ChannelMapDraft(table),
            draft -> show(shell, table.name(), new ChannelMapSheet(draft), then, saved));
  }

  private static void show(
      Shell shell, String file, ChannelMapSheet sheet, String then, Consumer<ChannelMap> saved) {
    VBox content = Controls.column();
    sheet
        .draft
        .questions()
        .forEach(
            question -> content.getChildren().add(Controls.callout(question.text(), Tone.CAUTION)));
    content.getChildren().add(sheet.grid());
    var conflict = Controls.callout("", Tone.ALERT);
    var lacking = Controls.callout("", Tone.CAUTION);
    conflict.textProperty().bind(sheet.conflict);
    lacking.textProperty().bind(sheet.lacking);
    shell
        .sheet(
            "Channels of " + file,
            Controls.paragraph(
                "Choose or type what each channel holds; write CD4+CD20 for a shared detector. The"
                    + " map is remembered for every file with these channels. "
                    + then,
                "muted"),
            Controls.grow(Controls.scrolling(content)),
            Controls.when(sheet.conflict.isNotEmpty(), conflict),
            Controls.when(sheet.lacking.isNotEmpty(), lacking))
        .width(640)
        .readyWhen(sheet.conflict.isEmpty().and(sheet.answered))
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
    draft.channels().forEach(channel -> menus.add(menu(channel)));
    // The channels in question come first, beside their questions.
    for (PanelChannel channel :
        draft.channels().stream()
            .sorted(Comparator.comparing(c -> !draft.asksAbout(c.index())))
            .toList()) {
      String name = channel.channel().name();
      Label title =
          draft.asksAbout(channel.index()) ? Controls.label(name, "strong") : Controls.label(name);
      grid.addRow(
          grid.getRowCount(),
          title,
          Controls.label(channel.channel().label(), "muted"),
          menus.get(channel.index()));
    }
    check();
    return grid;
  }

  private ComboBox<String> menu(PanelChannel channel) {
    ComboBox<String> menu =
        new ComboBox<>(
            FXCollections.observableArrayList(
                Stream.concat(
                        Stream.of(channel.use(), ChannelRole.OTHER.title(), Markers.VIABILITY),
                        USES.stream())
                    .distinct()
                    .toList()));
    String use = draft.asksAbout(channel.index()) ? "" : channel.use();
    menu.setEditable(true);
    menu.setPromptText(use.isEmpty() ? "Choose" : "");
    menu.setAccessibleText(channel.channel().name());
    menu.setValue(use);
    menu.getEditor().setText(use);
    menu.getEditor().setAccessibleText("Read " + channel.channel().name() + " as");
    menu.getEditor().textProperty().subscribe(this::check);
    return menu;
  }

  private List<String> uses() {
    return menus.stream().map(menu -> menu.getEditor().getText()).toList();
  }

  private void check() {
    answered.set(draft.answeredBy(uses()));
    conflict.set(draft.conflict(uses()).orElse(""));
    lacking.set(draft.lacking(uses()).orElse(""));
  }
}
