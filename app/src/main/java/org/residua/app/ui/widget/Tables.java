package org.residua.app.ui.widget;

import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Tables of immutable rows. */
public final class Tables {
  /** Heights in pixels, as the stylesheet has them. */
  private static final int HEADER = 40;

  private static final int ROW = 34;

  private Tables() {}

  /** A table whose columns share its width, and which says so when it is empty. */
  public static <T> TableView<T> table(String name, String whenEmpty, ObservableList<T> rows) {
    TableView<T> table = new TableView<>(rows);
    table.setAccessibleText(name);
    table.setPlaceholder(Controls.paragraph(whenEmpty, "muted"));
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    return table;
  }

  /** Makes a table as tall as its rows, from two of them up to a limit. */
  public static <T> TableView<T> fitted(TableView<T> table, int mostRows) {
    table
        .prefHeightProperty()
        .bind(
            Bindings.size(table.getItems())
                .map(rows -> HEADER + ROW * Math.clamp(rows.intValue(), 2, mostRows)));
    return table;
  }

  /** Adds a column of text; its width is a share, beside the other columns'. */
  public static <T> TableColumn<T, T> text(
      TableView<T> table, String title, double width, Function<T, String> text) {
    TableColumn<T, T> column = nodes(table, title, width, row -> tipped(text.apply(row)));
    column.setComparator(Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER));
    column.setSortable(true);
    return column;
  }

  /** Adds a column of figures, set to the right and sorted by their value. */
  public static <T> TableColumn<T, T> number(
      TableView<T> table,
      String title,
      double width,
      ToDoubleFunction<T> value,
      Function<T, String> text) {
    TableColumn<T, T> column = text(table, title, width, text);
    column.setComparator(Comparator.comparingDouble(value));
    column.getStyleClass().add("numeric");
    return column;
  }

  /** Adds a column of any content, which cannot be sorted until it is given a comparator. */
  public static <T> TableColumn<T, T> nodes(
      TableView<T> table, String title, double width, Function<T, Node> content) {
    TableColumn<T, T> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
    column.setCellFactory(
        _ ->
            new TableCell<>() {
              @Override
              protected void updateItem(@Nullable T row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(empty || row == null ? null : content.apply(row));
              }
            });
    table.getColumns().add(column);
    return column;
  }

  /** Acts on a row when it is double-clicked, or selected when Enter is pressed. */
  public static <T> void onOpen(TableView<T> table, Consumer<T> action) {
    table.setRowFactory(
        _ -> {
          TableRow<T> row = new TableRow<>();
          row.setOnMouseClicked(
              click -> {
                if (click.getClickCount() == 2 && !row.isEmpty()) {
                  action.accept(row.getItem());
                }
              });
          return row;
        });
    table.setOnKeyPressed(
        key -> {
          T selected = table.getSelectionModel().getSelectedItem();
          if (key.getCode() == KeyCode.ENTER && selected != null) {
            action.accept(selected);
          }
        });
  }

  /** Text that shows whole as a tip when its column cuts it short. */
  public static Label tipped(String text, String... styles) {
    return tipping(Controls.label(text, styles));
  }

  /** Gives a control its whole text as a tip, whenever that is cut short. */
  public static <T extends Labeled> T tipping(T control) {
    Runnable tip =
        () -> control.setTooltip(control.isTextTruncated() ? new Tooltip(control.getText()) : null);
    control.textTruncatedProperty().subscribe(_ -> tip.run());
    control.textProperty().subscribe(_ -> tip.run());
    return control;
  }
}
