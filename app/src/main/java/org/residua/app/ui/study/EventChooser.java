package org.residua.app.ui.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.compare.Features;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.result.Analysis;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;

/** Chooses a file or the open case, and which of its channels to use. */
public final class EventChooser {
  private final Shell shell;
  private final Supplier<Optional<Analysis>> desk;
  private final ObjectProperty<Optional<Chosen>> chosen =
      new SimpleObjectProperty<>(Optional.empty());
  private final List<CheckBox> boxes = new ArrayList<>();
  private final FlowPane channels = new FlowPane(10, 6);
  private final Button openCase = Controls.button("The open case", this::takeCase);
  private final VBox view;
  private List<String> names = List.of();
  private List<String> usual = List.of();

  /** Some events, with their reviewed result if they are the open case's. */
  public record Chosen(EventTable table, Optional<Analysis> analysis) {}

  /** {@code desk} gives the open case's result. */
  public EventChooser(Shell shell, Supplier<Optional<Analysis>> desk) {
    this.shell = shell;
    this.desk = desk;
    Label name = Controls.paragraph("", "strong");
    name.textProperty()
        .bind(
            chosen.map(
                now ->
                    now.map(
                            each ->
                                String.format(
                                    Locale.ROOT,
                                    "%s, %,d events",
                                    each.table().name(),
                                    each.table().events()))
                        .orElse("")));
    TitledPane fold = Controls.styled(new TitledPane("Channels", channels), "dense");
    fold.setExpanded(false);
    fold.setAnimated(false);
    channels.setPrefWrapLength(200);
    view =
        Controls.column(
            Controls.row(Controls.button("File…", this::pick), openCase),
            Controls.when(present(), Controls.column(name, fold)));
    chosen.subscribe(now -> now.ifPresent(each -> offerChannels(each.table())));
    refresh();
  }

  public Node view() {
    return view;
  }

  public ObservableValue<Optional<Chosen>> chosen() {
    return chosen;
  }

  public ObservableValue<Boolean> present() {
    return chosen.map(Optional::isPresent);
  }

  /** Call it when the screen comes to the front, since another case may be open by then. */
  public void refresh() {
    openCase.setDisable(desk.get().isEmpty());
  }

  /** A chosen case with any corrections since, if it is still the open one. */
  public Analysis corrected(Analysis taken) {
    return desk.get().filter(open -> open.screening().equals(taken.screening())).orElse(taken);
  }

  public void pick() {
    read(
        shell.picker().file("Choose a cytometry file", FilePicker.Filter.EVENTS).stream().toList());
  }

  /** Reads the first of the files. */
  public void read(List<Path> files) {
    new Asking<EventTable>(
            shell,
            files.stream().limit(1).toList(),
            answers -> _ -> EventFiles.read(files.getFirst(), answers),
            table -> chosen.set(Optional.of(new Chosen(table, Optional.empty()))))
        .read();
  }

  /**
   * The ticked channels by name; none while the usual ones are ticked.
   *
   * @throws IllegalArgumentException if none is ticked
   */
  public List<String> channels() {
    List<String> ticked = new ArrayList<>();
    for (int i = 0; i < boxes.size(); i++) {
      if (boxes.get(i).isSelected()) {
        ticked.add(names.get(i));
      }
    }
    if (ticked.isEmpty()) {
      throw new IllegalArgumentException("Tick at least one channel");
    }
    return ticked.equals(usual) ? List.of() : ticked;
  }

  private void takeCase() {
    desk.get()
        .ifPresent(
            open ->
                chosen.set(
                    Optional.of(new Chosen(open.screening().sample().table(), Optional.of(open)))));
  }

  private void offerChannels(EventTable table) {
    Panel panel = Panel.of(table);
    List<Integer> ticked = Features.usual(panel, Set.of());
    names = panel.channels().stream().map(channel -> channel.channel().name()).toList();
    usual = ticked.stream().sorted().map(names::get).toList();
    boxes.clear();
    for (PanelChannel channel : panel.channels()) {
      CheckBox box = new CheckBox(channel.title());
      box.setMnemonicParsing(false);
      box.setSelected(ticked.contains(channel.index()));
      boxes.add(box);
    }
    channels.getChildren().setAll(boxes);
  }
}
