package org.residua.app.ui.plotview;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.residua.app.plot.Ink;
import org.residua.app.plot.Legend;
import org.residua.app.plot.Palette;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;

/** A legend that several plots share, as labels. */
public final class Swatches {
  private Swatches() {}

  /** In the present theme's colours. */
  public static List<Label> of(Legend legend, Shell shell) {
    return legend.keys().stream().map(key -> swatch(key, shell.palette().get())).toList();
  }

  public static Color colour(Ink role, Palette palette) {
    int colour = role.colour(palette);
    return Color.rgb((colour >> 16) & 0xFF, (colour >> 8) & 0xFF, colour & 0xFF);
  }

  private static Label swatch(Legend.Key key, Palette palette) {
    Label label = Controls.label(key.name(), "small");
    label.setGraphic(new Circle(4.5, colour(key.role(), palette)));
    label.setGraphicTextGap(6);
    label.setMinWidth(Region.USE_PREF_SIZE);
    return label;
  }
}
