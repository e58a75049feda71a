package org.residua.app.ui.review;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.residua.app.plot.Colouring;
import org.residua.app.ui.plotview.Tool;

/** How the user likes to look at cases. It lasts from one case to the next. */
final class Viewing {
  /** The views of a case. */
  enum Pane {
    PLOTS("Plots"),
    PAIR("Any pair"),
    HISTOGRAMS("Histograms"),
    LATENT("Cell map"),
    CONTRAST("Contrast"),
    COMPENSATION("Compensation"),
    ACCURACY("Accuracy");

    private final String title;

    Pane(String title) {
      this.title = title;
    }

    String title() {
      return title;
    }
  }

  final ObjectProperty<Pane> pane = new SimpleObjectProperty<>(Pane.PLOTS);
  final ObjectProperty<Colouring> colouring = new SimpleObjectProperty<>(Colouring.POPULATIONS);
  final BooleanProperty bCellsOnly = new SimpleBooleanProperty();
  final BooleanProperty statistics = new SimpleBooleanProperty();
  final BooleanProperty nearMisses = new SimpleBooleanProperty();
  final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.LASSO);

  Viewing() {
    // The gates are on the plots of their parents, and nowhere else.
    tool.subscribe(
        now -> {
          if (now == Tool.GATE) {
            pane.set(pane.get() == Pane.PAIR ? Pane.PAIR : Pane.PLOTS);
            bCellsOnly.set(false);
          }
        });

    pane.subscribe(now -> leaveGatesIf(now != Pane.PLOTS && now != Pane.PAIR));
    bCellsOnly.subscribe(this::leaveGatesIf);
  }

  private void leaveGatesIf(boolean hidden) {
    if (hidden && tool.get() == Tool.GATE) {
      tool.set(Tool.LASSO);
    }
  }

  void toggle(Colouring wanted) {
    colouring.set(colouring.get() == wanted ? Colouring.POPULATIONS : wanted);
  }
}
