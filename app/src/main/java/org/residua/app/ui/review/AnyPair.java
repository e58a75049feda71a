package org.residua.app.ui.review;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Channels;
import org.residua.app.plot.Histogram;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.engine.gate.Readout;
import org.residua.engine.layout.Tile;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.PanelChannel;

/** One large plot of any two channels, beside the histogram of each. */
final class AnyPair extends BorderPane {
  private record Made(Plot dots, Histogram across, Histogram up) {}

  AnyPair(CaseModel model) {
    Channels channels = model.open.channels();
    List<Integer> all = channels.panel().channels().stream().map(PanelChannel::index).toList();
    var x =
        new SimpleObjectProperty<>(
            channels.find(Markers.CD81).orElse(channels.find(Markers.CD19).orElse(0)));
    var y =
        new SimpleObjectProperty<>(
            channels.find(Markers.CD43).orElse(channels.find(Markers.CD5).orElse(all.getLast())));
    var scope = new SimpleObjectProperty<>(Scope.LEUKOCYTES);
    PlotView dots = new PlotView(model.shell()).link(model.selection);
    PlotView across = new PlotView(model.shell());
    PlotView up = new PlotView(model.shell());
    Form choices =
        new Form()
            .field("X axis", Choices.menu(x, all, channels::title))
            .field("Y axis", Choices.menu(y, all, channels::title))
            .field("Events", Choices.menu(scope, List.of(Scope.values()), Scope::title));
    VBox side =
        Controls.width(new VBox(12, choices, Controls.grow(across), Controls.grow(up)), 280);
    setMargin(side, new Insets(6, 6, 0, 12));
    setCenter(dots);
    setRight(side);
    getStyleClass().add("plot-grid");
    Latest maker = model.shell().tasks().latest("Preparing the plot");
    model.follow(() -> model.selection.drawn().set(Optional.empty()), x, y, scope);
    model.followShown(
        shown -> {
          Readout tube = shown.analysis().readout();
          Pair pair = new Pair(x.get(), y.get(), scope.get());
          Tile tile =
              model.narrowed(
                  Tile.of(
                      LayoutPlots.idOf(pair.scope()),
                      LayoutPlots.nameOf(tube, pair.x()),
                      LayoutPlots.nameOf(tube, pair.y())));
          CasePlots plots = shown.plots();
          maker.submit(
              _ -> new Made(shown.plot(tile), plots.histogram(pair.x()), plots.histogram(pair.y())),
              made -> {
                dots.show(made.dots());
                dots.editGates(TileGates.of(model, shown, tile));
                across.show(made.across());
                up.show(made.up());
              });
        },
        x,
        y,
        scope);
  }
}
