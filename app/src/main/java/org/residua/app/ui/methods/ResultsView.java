package org.residua.app.ui.methods;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.residua.app.plot.MethodPlots;
import org.residua.app.plot.Plot;
import org.residua.app.report.ComparisonTable;
import org.residua.app.ui.lab.Rates;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.engine.compare.Checkpoint;
import org.residua.engine.compare.LayerMap;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.MethodResult;
import org.residua.engine.metric.Confusion;

/** The table of results, over the curves, the confusion matrices or the latent plots. */
final class ResultsView {
  private static final String CURVES = "Curves";
  private static final String MATRICES = "Confusion matrices";
  private static final String LATENT = "Cell maps";
  private static final String BEST = "Best run";
  private static final String MEDIAN = "Median";
  private static final String FIRST = "First layer";
  private static final String LAST = "Last layer";
  private static final String EVERY = "Every layer";

  /** The table's first columns hold words, and the rest figures. */
  private static final int WORD_COLUMNS = 3;

  private final MethodsModel model;
  private final ObjectProperty<String> part = new SimpleObjectProperty<>(CURVES);
  private final ObjectProperty<String> summary = new SimpleObjectProperty<>(BEST);
  private final ObjectProperty<String> layers = new SimpleObjectProperty<>(LAST);
  private final PlotGrid curves;
  private final PlotGrid latent;
  private final FlowPane matrices = new FlowPane(8, 8);
  private final VBox view;

  ResultsView(Shell shell, MethodsModel model) {
    this.model = model;
    curves = new PlotGrid(shell, null);
    latent = new PlotGrid(shell, null);
    var repeated =
        Bindings.createBooleanBinding(
            () -> model.results.stream().anyMatch(each -> each.repeats().size() > 1),
            model.results);
    Node toolbar =
        Controls.row(
            Choices.segments(part, List.of(CURVES, MATRICES, LATENT), name -> name),
            Controls.when(
                part.map(LATENT::equals),
                Choices.segments(layers, List.of(FIRST, LAST, EVERY), name -> name)),
            Controls.spacer(),
            Controls.when(
                repeated, Choices.segments(summary, List.of(BEST, MEDIAN), name -> name)));
    StackPane parts =
        new StackPane(
            Controls.when(part.map(CURVES::equals), curves),
            Controls.when(part.map(MATRICES::equals), Controls.scrolling(matrices)),
            Controls.when(part.map(LATENT::equals), latent));
    parts.setMinSize(0, 0);
    view = Controls.column(table(), toolbar, Controls.grow(parts));
    model.curves.addListener((InvalidationListener) _ -> drawCurves());
    model.results.addListener((InvalidationListener) _ -> drawResults());
    layers.subscribe(this::drawLatent);
  }

  Node view() {
    return view;
  }

  private TableView<MethodResult> table() {
    TableView<MethodResult> table =
        Tables.table("Results", "No method has finished yet", model.results);
    for (int i = 0; i < ComparisonTable.HEADER.size(); i++) {
      int column = i;
      String title = ComparisonTable.HEADER.get(column);
      if (column < WORD_COLUMNS) {
        Tables.text(table, title, 105, result -> cell(result, column))
            .setMinWidth(column == 1 ? 140 : 95);
      } else {
        Tables.number(
                table,
                title,
                Math.max(72, 9 * title.length()),
                result -> Double.parseDouble(cell(result, column).replace(",", "")),
                result -> cell(result, column))
            .setMinWidth(Math.max(68, 8 * title.length()));
      }
    }

    Tables.fitted(table, Method.values().length).setMinHeight(Region.USE_PREF_SIZE);
    summary.subscribe(table::refresh);
    return table;
  }

  private String cell(MethodResult result, int column) {
    return (BEST.equals(summary.get())
            ? ComparisonTable.best(result)
            : ComparisonTable.median(result))
        .get(column);
  }

  private void drawCurves() {
    Map<Method, List<Checkpoint>> now = Map.copyOf(model.curves);
    List<Plot> plots = new ArrayList<>();
    if (now.values().stream().anyMatch(curve -> !curve.isEmpty())) {
      plots.addAll(List.of(MethodPlots.loss(now), MethodPlots.mcc(now)));
    }
    if (!model.results.isEmpty()) {
      plots.add(MethodPlots.scores(inOrder()));
    }
    curves.show(plots);
  }

  private void drawResults() {
    drawCurves();
    drawLatent();
    matrices.getChildren().setAll(inOrder().stream().map(ResultsView::matrix).toList());
  }

  private void drawLatent() {
    BitSet positive = model.positive.get().orElseGet(BitSet::new);
    List<Plot> plots = new ArrayList<>();
    for (MethodResult result : inOrder()) {
      List<LayerMap> maps = result.best().answer().latent();
      if (!maps.isEmpty() && !EVERY.equals(layers.get())) {
        maps = List.of(FIRST.equals(layers.get()) ? maps.getFirst() : maps.getLast());
      }
      maps.forEach(map -> plots.add(MethodPlots.latent(result, map, positive)));
    }
    latent.show(plots);
  }

  /** However the user has sorted the table. */
  private List<MethodResult> inOrder() {
    return model.results.stream().sorted(Comparator.comparing(MethodResult::method)).toList();
  }

  private static Node matrix(MethodResult result) {
    Confusion calls = result.best().confusion();

    String note =
        "Scored on: "
            + result.best().answer().scoring().words()
            + ". "
            + result.best().answer().note();
    return Controls.width(
        Controls.card(
            result.method().title(),
            Rates.matrix(calls, "Labelled", "positive"),
            Controls.paragraph(note, "caption")),
        368);
  }
}
