package org.residua.app.ui.contrast;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.residua.app.plot.ContrastPlots;
import org.residua.app.plot.ContrastPlots.Colouring;
import org.residua.app.plot.Plot;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.plotview.Selection;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.contrast.ContrastFit;
import org.residua.engine.contrast.ContrastMethod;
import org.residua.engine.contrast.sets.Pairing;

/** The contrastive space beside PCA, the marker charts, and marker plots that share a lasso. */
final class ResultView {
  private static final String LEADING = "Leading";

  private final Selection selection = new Selection();
  private final ObjectProperty<Colouring> colouring = new SimpleObjectProperty<>(Colouring.DENSITY);
  private final ObjectProperty<String> across = new SimpleObjectProperty<>(LEADING);
  private final ObjectProperty<String> up = new SimpleObjectProperty<>(LEADING);
  private final ComboBox<Colouring> colours = Choices.menu(colouring, List.of(), Colouring::title);
  private final ComboBox<String> acrossMenu = Choices.menu(across, List.of(), name -> name);
  private final ComboBox<String> upMenu = Choices.menu(up, List.of(), name -> name);
  private final PlotGrid grid;
  private final Latest builder;
  private final VBox view;
  private Pairing.@Nullable Result shown;

  ResultView(Shell shell, Consumer<BitSet> narrow) {
    grid = new PlotGrid(shell, selection);
    builder = shell.tasks().latest("Drawing the contrast");
    Label count = Controls.label("", "strong");
    count.setMinWidth(Region.USE_PREF_SIZE);
    count
        .textProperty()
        .bind(
            selection
                .rows()
                .map(rows -> String.format(Locale.ROOT, "%,d selected", rows.cardinality())));
    Node selected =
        Controls.row(
            count, Controls.button("Contrast these", () -> narrow.accept(selection.rows().get())));
    Node toolbar =
        Controls.row(
            selection.toolbar(),
            Controls.when(selection.rows().map(rows -> !rows.isEmpty()), selected),
            Controls.spacer(),
            word("Colour"),
            flexible(colours, "Colour by"),
            word("Plot"),
            flexible(upMenu, "Marker up"),
            word("against"),
            flexible(acrossMenu, "Marker across"));
    view = Controls.column(toolbar, Controls.grow(grid));
    List.of(colouring, across, up).forEach(choice -> choice.subscribe(this::draw));
  }

  private static Label word(String text) {
    Label word = Controls.label(text, "muted");
    word.setMinWidth(Region.USE_PREF_SIZE);
    return word;
  }

  /** As wide as its longest name, while the row has room. */
  private static Node flexible(ComboBox<?> menu, String name) {
    menu.setMinWidth(96);
    return Controls.named(menu, name);
  }

  Node view() {
    return view;
  }

  Colouring colouring() {
    return colouring.get();
  }

  void clearSelection() {
    selection.clear();
  }

  /** The selection stays from one fit of the same rows to the next, though its outline cannot. */
  void show(Optional<Pairing.Result> result) {
    boolean first = shown == null;
    shown = null;
    selection.drawn().set(Optional.empty());
    if (result.isEmpty()) {
      selection.clear();
      builder.discard();
      grid.show(List.of());
      return;
    }
    if (first) {
      offerChoices(result.get().pairing());
    }
    shown = result.get();
    draw();
  }

  private void offerChoices(Pairing pairing) {
    List<String> names = pairing.target().names();
    List<Colouring> ways = new ArrayList<>(List.of(Colouring.DENSITY));
    if (!pairing.target().cll().isEmpty()) {
      ways.addFirst(Colouring.CALL);
    }
    names.forEach(name -> ways.add(new ContrastPlots.ByMarker(name)));
    boolean keep =
        colouring.get() instanceof ContrastPlots.ByMarker && ways.contains(colouring.get());
    offer(colours, ways, keep ? colouring.get() : ways.getFirst());
    List<String> axes = Stream.concat(Stream.of(LEADING), names.stream()).toList();
    for (ComboBox<String> menu : List.of(acrossMenu, upMenu)) {
      offer(menu, axes, axes.contains(menu.getValue()) ? menu.getValue() : LEADING);
    }
  }

  private static <T> void offer(ComboBox<T> menu, List<T> values, T chosen) {
    menu.getItems().setAll(values);
    menu.setValue(chosen);
  }

  private void draw() {
    Pairing.Result result = shown;
    if (result != null) {
      ContrastPlots plots = new ContrastPlots(result.pairing(), colouring.get());
      String x = across.get();
      String y = up.get();
      builder.submit(_ -> plots(result, plots, x, y), grid::show);
    }
  }

  private static List<Plot> plots(Pairing.Result result, ContrastPlots plots, String x, String y) {
    ContrastFit fit = result.fit();
    List<String> ranked =
        Stream.concat(fit.leading().stream(), fit.markers().stream())
            .map(ContrastFit.Marker::name)
            .distinct()
            .toList();
    int last = ranked.size() - 1;
    boolean relevance = fit.method() == ContrastMethod.ARD;
    return List.of(
        plots.space(fit),
        plots.space(result.pca()),
        ContrastPlots.loadings(fit),
        plots.markers(LEADING.equals(x) ? ranked.get(0) : x, LEADING.equals(y) ? ranked.get(1) : y),
        relevance && fit.detail() instanceof ContrastFit.Latent model
            ? ContrastPlots.shared(model)
            : plots.markers(ranked.get(Math.min(2, last - 1)), ranked.get(Math.min(3, last))),
        ContrastPlots.shifts(fit));
  }
}
