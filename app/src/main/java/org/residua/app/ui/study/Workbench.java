package org.residua.app.ui.study;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.residua.app.ui.widget.Controls;

/** The layout of a study: choices at the left, and beside them the job and its results. */
public final class Workbench {
  private static final int SIDE = 312;

  private Workbench() {}

  /** Shows {@code results} while {@code showing} holds, and {@code empty} otherwise. */
  public static Node of(
      Running running, ObservableValue<Boolean> showing, Node results, Node empty, Node... cards) {
    StackPane either =
        new StackPane(
            Controls.when(showing.flatMap(yes -> running.busy().map(busy -> !yes && !busy)), empty),
            Controls.when(showing, results));
    either.setMinSize(0, 0);
    VBox main = Controls.column(running.view(), Controls.grow(either));
    main.setMinWidth(0);
    VBox side = Controls.column(cards);
    // The scroll bar lies over this margin.
    side.setPadding(new Insets(0, 12, 0, 0));
    return new HBox(4, Controls.width(Controls.scrolling(side), SIDE), Controls.grow(main));
  }
}
