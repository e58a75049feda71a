package org.residua.app.ui.explore;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.MethodPlots;
import org.residua.app.report.ExplorationReport;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.study.ExportMenu;
import org.residua.app.ui.study.FileStudy;
import org.residua.app.ui.study.SettingField;
import org.residua.app.ui.study.Workbench;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tables;
import org.residua.app.workflow.compare.Exploring;
import org.residua.engine.compare.Checkpoint;
import org.residua.engine.compare.Exploration;
import org.residua.engine.compare.Explorer;
import org.residua.engine.compute.Device;
import org.residua.engine.result.Analysis;

/** Trains an HCDVAE with K classes on one file, and shows its latent layers and each class. */
public final class ExploreScreen extends FileStudy {
  private static final int USUAL_CLASSES = 4;

  private final Supplier<Device> device;

  private final Spinner<Integer> classes = new Spinner<>(2, Explorer.MOST_CLASSES, USUAL_CLASSES);
  private final CheckBox anchored = new CheckBox("Let classes differ in size");
  private final SettingField<Long> seed =
      new SettingField<>("Seed", 1, Long::valueOf, "a whole number");
  private final ObservableList<Checkpoint> curve = FXCollections.observableArrayList();
  private final ObjectProperty<Optional<Exploration>> found =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObservableList<List<String>> rows = FXCollections.observableArrayList();
  private final PlotGrid layers;
  private final PlotView profiles;
  private final Node view;

  /** {@code desk} gives the open case's result. The device is asked for in the background. */
  public ExploreScreen(Shell shell, Supplier<Optional<Analysis>> desk, Supplier<Device> device) {
    super(shell, desk, "Train");
    this.device = device;

    layers = new PlotGrid(shell, null);
    profiles = new PlotView(shell);

    curve.addListener((InvalidationListener) _ -> draw());
    found.subscribe(this::draw);
    Node exports =
        new ExportMenu<>(shell, found)
            .add(
                "Report as PDF…",
                "exploration.pdf",
                (done, out) -> out.write(ExplorationReport.pdf(done)))
            .add("Profiles as CSV…", "profiles.csv", ExplorationReport::profiles)
            .add("Each event's class as CSV…", "classes.csv", ExplorationReport::classes)
            .menu();
    Node empty =
        Pages.empty(
            Feather.COMPASS,
            "Find a file's populations",
            "Choose a file or the open case, and a number of classes. Four usually gives"
                + " lymphocytes, monocytes, granulocytes and debris.");
    Node body =
        Workbench.of(
            running,
            Bindings.isNotEmpty(curve),
            results(),
            empty,
            Controls.card("Events", file.view()),
            settings());
    view =
        Pages.page(
            "Explore", "A file's events sorted into classes, without gates", body, exports, start);
  }

  @Override
  public Node view() {
    return view;
  }

  private Node settings() {
    anchored.setSelected(true);
    anchored.setWrapText(true);
    return Controls.card(
        "Training",
        Controls.row(
            Controls.label("Classes", "muted"),
            Controls.spacer(),
            Controls.width(Controls.named(classes, "Classes"), 104)),
        Controls.expert(
            Controls.column(
                seed.view(),
                anchored,
                Controls.paragraph(
                    "Without this, the method is exactly as published. It favours classes of equal"
                        + " size, and so splits the granulocytes.",
                    "caption"))));
  }

  private Node results() {
    TableView<List<String>> table = Tables.table("Classes", "", rows);
    for (int i = 0; i < ExplorationReport.HEADER.size(); i++) {
      int column = i;
      Tables.text(table, ExplorationReport.HEADER.get(i), i < 3 ? 64 : 190, row -> row.get(column))
          .setSortable(false);
    }
    table.setPrefSize(560, 260);
    profiles.setPrefSize(400, 260);
    HBox classDetails = new HBox(8, Controls.grow(profiles), Controls.grow(table));
    return Controls.column(
        Controls.grow(layers),
        Controls.when(found.map(Optional::isPresent), Controls.grow(classDetails)));
  }

  @Override
  protected void run() {
    running.start(
        "Finding " + classes.getValue() + " classes",
        this::plan,
        done -> found.set(Optional.of(done)));
  }

  private Work<Exploration> plan(Executor window) {
    var explorer = new Explorer(classes.getValue(), anchored.isSelected(), seed.value().orElse(1L));
    var exploring =
        new Exploring(file.chosen().getValue().orElseThrow().table(), file.channels(), explorer);
    clear();
    return progress ->
        exploring.run(device.get(), point -> window.execute(() -> curve.add(point)), progress);
  }

  @Override
  protected void clear() {
    found.set(Optional.empty());
    curve.clear();
  }

  /** The loss while it trains, and then the layers in its place. */
  private void draw() {
    Exploration done = found.get().orElse(null);
    if (done == null) {
      layers.show(curve.isEmpty() ? List.of() : List.of(MethodPlots.loss(List.copyOf(curve))));
      profiles.clear();
      rows.clear();
    } else {
      layers.show(done.latent().stream().map(layer -> MethodPlots.classes(done, layer)).toList());
      profiles.show(MethodPlots.profiles(done));
      rows.setAll(ExplorationReport.rows(done));
    }
  }
}
