package org.residua.app.ui.plotview;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.residua.app.plot.Outline;
import org.residua.app.ui.widget.Choices;

/** The rows and the tool that several plots of the same events share. */
public final class Selection {
  private final ObjectProperty<BitSet> rows = new SimpleObjectProperty<>(new BitSet());
  private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.LASSO);
  private final ObjectProperty<Optional<Drawn>> drawn =
      new SimpleObjectProperty<>(Optional.empty());

  /** A finished outline, and the view that it was drawn on. */
  public record Drawn(PlotView view, Outline outline) {}

  /** The selected rows. A new set takes the old one's place; none is ever changed. */
  public ObjectProperty<BitSet> rows() {
    return rows;
  }

  public ObjectProperty<Tool> tool() {
    return tool;
  }

  /** The outline that made the selection, once it is closed. */
  public ObjectProperty<Optional<Drawn>> drawn() {
    return drawn;
  }

  public void clear() {
    drawn.set(Optional.empty());
    if (!rows.get().isEmpty()) {
      rows.set(new BitSet());
    }
  }

  /** Buttons that choose the tool. */
  public Node toolbar() {
    return Choices.icons(tool, List.of(Tool.values()), Tool::title, Tool::icon);
  }
}
