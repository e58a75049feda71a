package org.residua.app.ui.compare;

import java.lang.ref.WeakReference;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Colouring;
import org.residua.app.plot.Pair;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Words;
import org.residua.engine.result.Analysis;

/** Two to four samples on shared axes, a patient's trend, and the whole cohort. */
public final class CompareScreen implements Screen {
  /** Takes a target and a background to be contrasted. */
  @FunctionalInterface
  public interface Contraster {
    void contrast(String targetTitle, Analysis target, String backgroundTitle, Analysis background);
  }

  private enum Pane {
    MARKERS,
    CELL_MAP,
    TREND,
    COHORT
  }

  private final Workspace workspace;
  private final Contraster contraster;
  private final CompareModel model;
  private final ObjectProperty<Pane> pane = new SimpleObjectProperty<>(Pane.MARKERS);
  private final Map<Pane, Node> panes = new EnumMap<>(Pane.class);
  private final StackPane body = new StackPane();
  private final Node view;
  private Optional<CaseRecord> startedFrom = Optional.empty();
  private WeakReference<Analysis> startedWith = new WeakReference<>(null);

  public CompareScreen(Workspace workspace, Contraster contraster) {
    this.workspace = workspace;
    this.contraster = contraster;
    model = new CompareModel(workspace);
    body.setMinSize(0, 0);
    Button add = Controls.button("Add sample…", Feather.PLUS, this::pick);
    add.disableProperty().bind(model.loading.busy());
    Button contrast = Controls.button("Contrast a pair…", Feather.LAYERS, this::choosePair);
    contrast.disableProperty().bind(Bindings.size(model.samples).lessThan(2));
    view =
        Pages.page(
            "Compare",
            "Up to four samples, on the axes of the first",
            Controls.column(model.loading.view(), Controls.grow(body)),
            Controls.when(
                pane.map(now -> now == Pane.MARKERS || now == Pane.CELL_MAP),
                Controls.named(
                    Choices.menu(model.colouring, List.of(Colouring.values()), Colouring::title),
                    "Colours")),
            Choices.segments(
                pane,
                List.of(Pane.values()),
                each -> Words.capital(each.name().toLowerCase(Locale.ROOT).replace('_', ' '))),
            add,
            contrast);
    model.samples.subscribe(this::fill);
    model.loading.busy().subscribe(_ -> fill());
    pane.subscribe((_, _) -> fill());
    workspace.desk().whileShowing(view, this::shown);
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
        .filter(
            open ->
                !open.analysis().equals(startedWith.get())
                    || !startedFrom
                        .map(CaseRecord::identity)
                        .equals(Optional.of(open.record().identity())))
        .ifPresent(
            open -> {
              startedFrom = Optional.of(open.record());
              startedWith = new WeakReference<>(open.analysis());
              model.startFrom(open.record(), open.analysis());
            });
  }

  private void fill() {
    Node content;
    if (pane.get() == Pane.COHORT || !model.samples.isEmpty()) {
      content = panes.computeIfAbsent(pane.get(), this::make);
    } else if (model.loading.busy().getValue()) {
      content = new Region();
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
          new SampleRows(
              model,
              samples -> {
                List<Pair> pairs = model.pairs();
                return _ -> SharedAxes.markers(samples, pairs);
              },
              model::pairMenus,
              "Not in this panel");
      case CELL_MAP ->
          new SampleRows(
              model,
              samples -> progress -> SharedAxes.latent(samples, workspace.lab().device(), progress),
              _ -> List.of(),
              "No model of this panel");
      case TREND -> new TrendPane(model);
      case COHORT ->
          new CohortPane(
              workspace,
              record -> {
                model.add(record);
                pane.set(Pane.MARKERS);
              });
    };
  }

  private void pick() {
    CasePicker.show(workspace, model::add);
  }

  private void choosePair() {
    List<Compared> all = List.copyOf(model.samples);
    Function<Compared, String> name =
        each -> each.relationTo(all.getFirst().record()) + ": " + each.title();
    var target = new SimpleObjectProperty<>(all.getFirst());
    var background = new SimpleObjectProperty<>(all.getLast());
    workspace
        .shell()
        .sheet(
            "Contrast a pair",
            Controls.paragraph("Shows what the target has that the background lacks.", "muted"),
            new Form()
                .field("Target", Choices.menu(target, all, name))
                .field("Background", Choices.menu(background, all, name)))
        .readyWhen(target.isNotEqualTo(background))
        .action(
            "Contrast",
            () ->
                contraster.contrast(
                    target.get().title(),
                    target.get().analysis(),
                    background.get().title(),
                    background.get().analysis()))
        .show();
  }
}
