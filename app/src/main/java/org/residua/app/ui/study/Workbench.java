package org.residua.app.ui.study;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.residua.app.ui.widget.Controls;

/** The layout of a study: choices at the left, and beside them the job and its results. */
public final class Workbench {
  private static final int SIDE = 300;

  private Workbench() {}

  /** Shows {@code results} while {@code showing} holds, and {@code empty} otherwise. */
  public static Node of(
      Running running, ObservableValue<Boolean> showing, Node results, Node empty, Node... cards) {
    StackPane either =
        new StackPane(
            Controls.when(showing.map(yes -> !yes), empty), Controls.when(showing, results));
    either.setMinSize(0, 0);
    VBox main = Controls.column(running.view(), Controls.grow(either));
    main.setMinWidth(0);
    return new HBox(
        12, Controls.width(Controls.scrolling(Controls.column(cards)), SIDE), Controls.grow(main));
  }
}
