package org.residua.app.ui.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Legend;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Scope;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.plotview.Selection;
import org.residua.app.ui.plotview.Swatches;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;
import org.residua.engine.result.MrdResult;

/** The samples of a comparison, one to a row: who it is, and then its plots. */
final class SampleRows extends VBox {
  /** Gives the work of making a row of plots for each sample. */
  @FunctionalInterface
  interface Maker {
    Work<List<List<Optional<Scatter>>>> rows(List<Compared> samples);
  }

  private static final double HEADING = 186;

  private final CompareModel model;
  private final Maker maker;
  private final IntFunction<List<MenuItem>> menus;
  private final Latest lane;
  private final String whenMissing;
  private List<Compared> shown = List.of();

  SampleRows(
      CompareModel model, Maker maker, IntFunction<List<MenuItem>> menus, String whenMissing) {
    super(4);
    this.menus = menus;
    this.model = model;
    this.maker = maker;
    this.whenMissing = whenMissing;
    lane = model.workspace.shell().tasks().latest("Preparing the plots");
    setMinSize(0, 0);
    getStyleClass().add("panel");
    model.samples.subscribe(this::refresh);
    model.colouring.subscribe((_, _) -> redraw());
    model.chosenPairs.subscribe((_, _) -> redraw());
    sceneProperty().subscribe((_, _) -> refresh());
    model.workspace.shell().palette().subscribe((_, _) -> legend());
  }

  private void refresh() {
    List<Compared> samples = List.copyOf(model.samples);
    if (!samples.equals(shown)) {
      lane.discard();
      getChildren()
          .setAll(List.of(Controls.grow(Pages.empty(Feather.LOADER, "Preparing the plots", ""))));
      shown = getScene() == null ? List.of() : samples;
      redraw();
    }
  }

  private void redraw() {
    if (getScene() == null || !shown.equals(model.samples)) {
      lane.discard();
      shown = List.of();
    } else if (!shown.isEmpty()) {
      lane.submit(maker.rows(coloured()), this::show, this::explain);
    }
  }

  private List<Compared> coloured() {
    return shown.stream().map(each -> each.coloured(model.colouring.get())).toList();
  }

  private void explain(Throwable failure) {
    Node again = Controls.button("Try again", Feather.REFRESH_CW, this::redraw);
    getChildren()
        .setAll(
            List.of(
                Controls.grow(
                    Pages.empty(
                        Feather.ALERT_TRIANGLE,
                        "The plots cannot be shown",
                        Advice.on(failure),
                        again))));
  }

  private void show(List<List<Optional<Scatter>>> rows) {
    getChildren().clear();
    for (int i = 0; i < rows.size(); i++) {
      HBox row = new HBox(4, heading(shown.get(i)));
      Selection selection = new Selection();
      for (Optional<Scatter> plot : rows.get(i)) {
        int column = row.getChildren().size() - 1;
        Region cell =
            plot.<Region>map(dots -> view(dots, selection, column))
                .orElseGet(() -> new StackPane(Controls.label(whenMissing, "caption")));
        cell.setPrefSize(100, 100);
        cell.maxWidthProperty().bind(row.heightProperty().multiply(2));
        row.getChildren().add(Controls.grow(cell));
      }
      row.setMinHeight(0);
      row.setPrefHeight(100);
      row.maxHeightProperty()
          .bind(widthProperty().subtract(HEADING).divide(Math.max(4, rows.get(i).size())));
      getChildren().add(Controls.grow(row));
    }
    getChildren().add(new HBox(14));
    legend();
  }

  private PlotView view(Scatter dots, Selection selection, int column) {
    PlotView view = new PlotView(model.workspace.shell(), dots).link(selection);
    view.offer(() -> menus.apply(column));
    return view;
  }

  private void legend() {
    if (!getChildren().isEmpty() && getChildren().getLast() instanceof HBox keys) {
      Legend all =
          new Legend(
              coloured().stream()
                  .flatMap(each -> each.layers().legend(Scope.LEUKOCYTES).keys().stream())
                  .toList());
      keys.getChildren().setAll(Swatches.of(all, model.workspace.shell()));
    }
  }

  private Node heading(Compared sample) {
    MrdResult result = sample.analysis().result();
    CaseRecord record = sample.record();
    HBox title =
        Controls.row(
            Controls.label(sample.relationTo(shown.getFirst().record()), "subheading"),
            Controls.spacer(),
            Controls.iconButton(
                "Take out of the comparison", Feather.X, () -> model.samples.remove(sample)));
    VBox heading =
        new VBox(
            3,
            title,
            Tables.tipped(
                Words.joined(
                    CaseWords.patient(record), record.acquisition().simulated() ? "simulated" : ""),
                "small"),
            Tables.tipped(CaseWords.sample(record), "caption"),
            Tables.tipped(
                Words.joined(
                    record.identity().patientId(),
                    record.identity().accession(),
                    CaseWords.panel(record)),
                "caption"),
            CaseWords.resultChip(result),
            Controls.label(CaseWords.level(result), "strong"));
    heading.setMinHeight(0);
    return Controls.width(heading, HEADING);
  }
}
