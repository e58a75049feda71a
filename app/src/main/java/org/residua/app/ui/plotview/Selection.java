package org.residua.app.ui.plotview;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Scatter;
import org.residua.app.ui.widget.Choices;

/** The rows and the tool that several plots of the same events share. */
public final class Selection {
  private final List<Tool> tools;
  private final ObjectProperty<BitSet> rows = new SimpleObjectProperty<>(new BitSet());
  private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>();
  private final ObjectProperty<Optional<Drawn>> drawn =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<PlotView>> drawing =
      new SimpleObjectProperty<>(Optional.empty());

  /**
   * A finished outline.
   *
   * @param on the plot as it was at the time
   * @param narrowing whether it chose only among the events of an earlier selection
   */
  public record Drawn(PlotView view, Scatter on, Tool tool, Outline outline, boolean narrowing) {}

  /** With every tool that selects, and the zoom. */
  public Selection() {
    this(List.of(Tool.LASSO, Tool.POLYGON, Tool.RECTANGLE, Tool.ZOOM));
  }

  /** With these tools, and the first in hand. */
  public Selection(List<Tool> tools) {
    this.tools = tools;
    tool.set(tools.getFirst());
    tool.subscribe(
        (_, _) -> {
          if (drawing.get().isPresent()) {
            clear();
          }
        });
  }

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

  /** The view of an outline that is unfinished, or whose rows have yet to arrive. */
  public ObjectProperty<Optional<PlotView>> drawing() {
    return drawing;
  }

  /** Selects nothing, and drops any half-drawn outline. */
  public void clear() {
    drawing.set(Optional.empty());
    drawn.set(Optional.empty());
    if (!rows.get().isEmpty()) {
      rows.set(new BitSet());
    }
  }

  /** Buttons that choose the tool. */
  public Node toolbar() {
    return Choices.icons(tool, tools, Tool::title, Tool::icon);
  }
}
