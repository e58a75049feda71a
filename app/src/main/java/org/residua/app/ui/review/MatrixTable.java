package org.residua.app.ui.review;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.engine.prepare.Leak;

/** The whole matrix in percent: dyes down, detectors across. The arrow keys step a value. */
final class MatrixTable extends GridPane {
  private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
  private static final PseudoClass OFF = PseudoClass.getPseudoClass("off");
  private static final double CELL = 44;
  private static final double STEP = 0.1;

  private final MatrixDraft draft;
  private final IntFunction<String> title;
  private final List<Leak> leaks;
  private final Map<MatrixDraft.Coefficient, TextField> cells = new HashMap<>();
  private List<Integer> channels = List.of();

  MatrixTable(MatrixDraft draft, IntFunction<String> title, List<Leak> leaks) {
    this.draft = draft;
    this.title = title;
    this.leaks = leaks;
    getStyleClass().add("matrix");
    draft.matrix.subscribe(_ -> show());
    draft.chosen.subscribe(
        () ->
            cells.forEach(
                (at, cell) -> cell.pseudoClassStateChanged(CHOSEN, at.equals(draft.chosen.get()))));
  }

  private void show() {
    if (!channels.equals(draft.matrix.get().channels())) {
      channels = draft.matrix.get().channels();
      build();
    }
    cells.forEach(
        (at, cell) -> {
          cell.setText(draft.text(at));
          cell.pseudoClassStateChanged(CHANGED, draft.differs(at));
          cell.pseudoClassStateChanged(CHOSEN, at.equals(draft.chosen.get()));
        });
  }

  private void build() {
    cells.clear();
    getChildren().clear();
    for (int dye = 0; dye < channels.size(); dye++) {
      add(Controls.width(Tables.tipped(name(dye), "strong"), CELL + 8), 0, dye + 1);
      add(Controls.width(Tables.tipped(name(dye), "strong", "matrix-head"), CELL), dye + 1, 0);
      for (int detector = 0; detector < channels.size(); detector++) {
        Region cell =
            dye == detector
                ? Controls.label("100", "muted", "matrix-head")
                : cell(new MatrixDraft.Coefficient(dye, detector));
        add(Controls.width(cell, CELL), detector + 1, dye + 1);
      }
    }
    leaks.forEach(
        leak ->
            draft
                .place(leak)
                .map(cells::get)
                .ifPresent(cell -> cell.pseudoClassStateChanged(OFF, true)));
  }

  private String name(int place) {
    return title.apply(channels.get(place));
  }

  private TextField cell(MatrixDraft.Coefficient at) {
    TextField cell =
        Controls.named(new TextField(), name(at.dye()) + " into " + name(at.detector()));
    Runnable commit =
        () -> {
          if (cell.equals(cells.get(at))) {
            draft.type(at, cell.getText());
            cell.setText(draft.text(at));
          }
        };
    cell.setOnAction(_ -> commit.run());
    cell.focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (focused) {
                draft.chosen.set(at);
              } else {
                commit.run();
              }
            });
    cell.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
            commit.run();
            draft.set(
                at,
                draft.percent(at)
                    + (key.getCode() == KeyCode.UP ? 1 : -1)
                        * (key.isShiftDown() ? 10 * STEP : STEP));
            key.consume();
          }
        });
    cells.put(at, cell);
    return cell;
  }
}
