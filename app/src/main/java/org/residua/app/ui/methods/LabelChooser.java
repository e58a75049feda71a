package org.residua.app.ui.methods;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Tasks;
import org.residua.app.ui.study.EventChooser.Chosen;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.compare.LabelledFile;
import org.residua.engine.result.Analysis;
import org.residua.fcs.EventTable;

/** Says where the truth comes from: a column and one of its values, or a reviewed result. */
final class LabelChooser {
  private static final int MOST_VALUES = 100;

  private record Value(String label, long events) {
    String words() {
      return String.format(Locale.ROOT, "%s (%,d)", label, events);
    }
  }

  private final ObservableValue<Optional<Chosen>> chosen;
  private final ObjectProperty<String> column = new SimpleObjectProperty<>();
  private final ObjectProperty<Value> value = new SimpleObjectProperty<>();
  private final ComboBox<String> columns = Choices.menu(column, List.of(), name -> name);
  private final ComboBox<Value> values = Choices.menu(value, List.of(), Value::words);
  private final Latest counter;
  private final Node view;

  LabelChooser(Tasks tasks, ObservableValue<Optional<Chosen>> chosen) {
    this.chosen = chosen;
    counter = tasks.latest("Counting the labels");
    columns.setPrefWidth(0);
    values.setPrefWidth(0);
    Node reviewed =
        Controls.callout(
            "The case's counted CLL cells, with every correction, are the labels. That favours"
                + " Residua.",
            Tone.INFO);
    view =
        Controls.when(
            chosen.map(Optional::isPresent),
            Controls.column(
                Controls.when(
                    chosen.map(now -> !isCase(now)),
                    new Form().field("Labels", columns).field("CLL label", values)),
                Controls.when(chosen.map(LabelChooser::isCase), reviewed)));
    column.subscribe(this::count);
    chosen.subscribe(this::offerColumns);
  }

  Node view() {
    return view;
  }

  /** Reads the fields now, and leaves reading the labels to whoever asks the supplier. */
  Supplier<LabelledFile> labelled(UnaryOperator<Analysis> corrected) {
    Chosen file =
        chosen.getValue().orElseThrow(() -> new IllegalArgumentException("Choose a labelled file"));
    if (file.analysis().isPresent()) {
      Analysis now = corrected.apply(file.analysis().orElseThrow());
      return () -> LabelledFile.ofAnalysis(now);
    }
    String name = column.get();
    Value positive = value.get();
    if (name == null || positive == null) {
      throw new IllegalArgumentException(
          file.table().name()
              + " has no column of labels. Choose another file, or review this one and use the open"
              + " case");
    }
    return () -> LabelledFile.ofColumn(file.table(), name, Optional.of(positive.label()));
  }

  private static boolean isCase(Optional<Chosen> file) {
    return file.flatMap(Chosen::analysis).isPresent();
  }

  private void offerColumns() {
    columns.getSelectionModel().clearSelection();
    columns
        .getItems()
        .setAll(
            chosen
                .getValue()
                .map(file -> LabelledFile.labelColumns(file.table()))
                .orElse(List.of()));
    columns
        .getItems()
        .sort(Comparator.comparing(name -> !name.toLowerCase(Locale.ROOT).contains("label")));
    columns.getSelectionModel().selectFirst();
  }

  private void count() {
    counter.discard();
    values.getSelectionModel().clearSelection();
    values.getItems().clear();
    String name = column.get();
    if (name != null && chosen.getValue().isPresent()) {
      EventTable table = chosen.getValue().get().table();
      counter.submit(
          _ -> values(table, name),
          found -> {
            values.getItems().setAll(found);
            values.getSelectionModel().selectFirst();
          });
    }
  }

  /** The rarest first, since that is usually the pathological one. */
  private static List<Value> values(EventTable table, String name) {
    Map<String, Long> counts =
        table.labels(name).orElseThrow().stream()
            .collect(Collectors.groupingBy(label -> label, Collectors.counting()));
    return counts.entrySet().stream()
        .map(each -> new Value(each.getKey(), each.getValue()))
        .sorted(Comparator.comparingLong(Value::events).thenComparing(Value::label))
        .limit(MOST_VALUES)
        .toList();
  }
}
