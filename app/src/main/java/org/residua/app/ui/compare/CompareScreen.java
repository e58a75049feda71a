package org.residua.app.ui.compare;

import java.lang.ref.WeakReference;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Words;
import org.residua.engine.result.Analysis;

/** Two to four samples on shared axes, a patient's trend, and the whole cohort. */
public final class CompareScreen implements Screen {
  private enum Pane {
    MARKERS,
    LATENT,
    TREND,
    COHORT
  }

  private final Workspace workspace;
  private final CompareModel model;
  private final ObjectProperty<Pane> pane = new SimpleObjectProperty<>(Pane.MARKERS);
  private final Map<Pane, Node> panes = new EnumMap<>(Pane.class);
  private final StackPane body = new StackPane();
  private final Node view;
  private WeakReference<Analysis> startedFrom = new WeakReference<>(null);

  public CompareScreen(Workspace workspace) {
    this.workspace = workspace;
    model = new CompareModel(workspace);
    body.setMinSize(0, 0);
    Button add = Controls.button("Add sample…", Feather.PLUS, this::pick);
    add.disableProperty()
        .bind(
            Bindings.size(model.samples)
                .greaterThanOrEqualTo(CompareModel.MOST)
                .or(model.loading.isNotEqualTo(Optional.empty())));
    view =
        Pages.page(
            "Compare",
            "Up to four samples, on the axes of the first.",
            body,
            Choices.segments(
                pane,
                List.of(Pane.values()),
                each -> Words.capital(each.name().toLowerCase(Locale.ROOT))),
            add);
    model.samples.subscribe(this::fill);
    model.loading.subscribe(_ -> fill());
    pane.subscribe((_, _) -> fill());
  }

  @Override
  public Node view() {
    return view;
  }

  /** Follows the open case, so that the comparison is never of the patient before. */
  @Override
  public void shown() {
    workspace
        .desk()
        .openCase()
        .filter(open -> !open.analysis().equals(startedFrom.get()))
        .ifPresent(
            open -> {
              startedFrom = new WeakReference<>(open.analysis());
              model.startFrom(open.record(), open.analysis());
            });
  }

  private void fill() {
    Node content;
    if (pane.get() == Pane.COHORT || !model.samples.isEmpty()) {
      content = panes.computeIfAbsent(pane.get(), this::make);
    } else if (model.loading.get().isPresent()) {
      content = Pages.empty(Feather.LOADER, "Reading the samples", "");
    } else {
      content =
          Pages.empty(
              Feather.COLUMNS,
              "Nothing to compare yet",
              "Open a case, and it appears here with the patient's earlier samples and a control.",
              Controls.primary("Choose a sample…", Feather.PLUS, this::pick));
    }
    if (!body.getChildren().contains(content)) {
      body.getChildren().setAll(List.of(content));
    }
  }

  private Node make(Pane which) {
    return switch (which) {
      case MARKERS ->
          new SampleRows(model, (samples, _) -> SharedAxes.markers(samples), "Not in this panel");
      case LATENT ->
          new SampleRows(
              model,
              (samples, progress) -> SharedAxes.latent(samples, workspace.lab().device(), progress),
              "No model of this panel");
      case TREND -> new TrendPane(model);
      case COHORT ->
          new CohortPane(
              workspace,
              record -> {
                if (model.samples.size() == CompareModel.MOST) {
                  model.samples.removeLast();
                }
                model.add(record);
                pane.set(Pane.MARKERS);
              });
    };
  }

  private void pick() {
    CasePicker.show(workspace, model::add);
  }
}
