package org.residua.app.ui.assay;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.LineChart;
import org.residua.app.plot.TrainingPlots;
import org.residua.app.records.Session;
import org.residua.app.records.StoredModel;
import org.residua.app.ui.files.ChannelMapSheet;
import org.residua.app.ui.files.ReadingSheet;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.JobView;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.lab.Assays;
import org.residua.app.workflow.screen.Training;
import org.residua.engine.compute.Devices;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.train.TrainingPoint;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.ReadOptions;

/** The guided set-up: files, channel map, and training with its curves. */
final class SetupView extends HBox {
  private static final Duration REDRAW = Duration.ofMillis(300);

  private final Workspace workspace;
  private final Shell shell;
  private final Consumer<StoredModel> trained;
  private final TextField name = new TextField();
  private final FileList controls;
  private final FileList patients;
  private final FlowPane markers = new FlowPane(5, 5);
  private final ObjectProperty<Optional<EventTable>> first =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<String> device = new SimpleObjectProperty<>(Devices.AUTO);
  private final ObjectProperty<Boolean> published = new SimpleObjectProperty<>(false);
  private final BooleanProperty training = new SimpleBooleanProperty();
  private final VBox status = new VBox(8);
  private final StackPane stage = new StackPane();
  private final PlotGrid curves;
  private final List<TrainingPoint> points = new ArrayList<>();
  private long plotted;
  private ReadOptions answers = ReadOptions.DEFAULTS;

  SetupView(Workspace workspace, Consumer<StoredModel> trained) {
    super(12);
    this.workspace = workspace;
    this.trained = trained;
    shell = workspace.shell();
    curves = new PlotGrid(shell, null);
    controls =
        new FileList(
            shell,
            "Normal controls",
            "Add controls…",
            "Drop them here. Use several donors, with marrow if you screen it.");
    patients =
        new FileList(
            shell,
            "Known CLL",
            "Add CLL files…",
            "Drop them here. Optional, but several patients make a better model.");
    name.setPromptText("Such as ERIC 8-colour; an existing name makes a new version");
    Button correct =
        Controls.button(
            "Correct…",
            () -> ChannelMapSheet.show(shell, first.get().orElseThrow(), "", this::keep));
    correct.disableProperty().bind(first.map(Optional::isEmpty));
    VBox files =
        Controls.card(
            "1. Files",
            new Form().field("Assay name", name),
            Controls.grow(controls),
            Controls.grow(patients));
    VBox map =
        Controls.card(
            "",
            Controls.row(
                Controls.label("2. Channel map", "subheading"), Controls.spacer(), correct),
            markers);
    VBox left = Controls.width(new VBox(12, Controls.grow(files), map), 500);
    left.disableProperty().bind(training);
    stage
        .getChildren()
        .add(
            Pages.empty(
                Feather.ACTIVITY,
                "The training curves appear here",
                "No cell is gated by hand. The model learns from which files are normal and which"
                    + " hold CLL."));
    getChildren()
        .addAll(
            left,
            Controls.grow(Controls.card("3. Training", options(), status, Controls.grow(stage))));
    controls.files.subscribe(this::readMap);
    readMap();
  }

  private Node options() {
    Button train = Controls.primary("Train", Feather.PLAY, this::train);
    train
        .disableProperty()
        .bind(Bindings.isEmpty(controls.files).or(name.textProperty().isEmpty()));
    HBox options =
        Controls.row(
            Controls.label("Device", "muted"),
            Controls.named(Choices.menu(device, Devices.NAMES, Function.identity()), "Device"),
            Controls.label("Network", "muted"),
            Controls.named(
                Choices.menu(
                    published, List.of(false, true), full -> full ? "Published size" : "Compact"),
                "Network"),
            Controls.spacer(),
            train);
    options.disableProperty().bind(training);
    return options;
  }

  private void readMap() {
    first.set(Optional.empty());
    markers
        .getChildren()
        .setAll(List.of(Controls.label("Read from the first control.", "caption")));
    if (controls.files.isEmpty()) {
      answers = ReadOptions.DEFAULTS;
    } else {
      Path file = controls.files.getFirst();
      ReadOptions given = answers;
      shell
          .tasks()
          .run(
              "Reading " + file.getFileName(),
              _ -> Map.entry(file, workspace.lab().assays().read(file, given)),
              this::showMap)
          .harmless()
          .onFailure(
              failure -> {
                if (!asked(failure, this::readMap)) {
                  shell.notices().failed("Reading " + file.getFileName(), failure);
                }
              });
    }
  }

  /** Asks, if the failure is a question about a file, and tries again with the answer. */
  private boolean asked(Throwable failure, Runnable again) {
    if (failure instanceof AmbiguousFileException doubt) {
      ReadingSheet.ask(
          shell,
          doubt,
          1,
          answers,
          more -> {
            answers = more;
            again.run();
          });
      return true;
    }
    return false;
  }

  private void showMap(Map.Entry<Path, EventTable> read) {
    if (controls.files.indexOf(read.getKey()) != 0) {
      return;
    }
    first.set(Optional.of(read.getValue()));
    Panel panel = Panel.of(read.getValue());
    markers.getChildren().clear();
    for (PanelChannel channel : panel.channels()) {
      boolean unnamed =
          channel.markers().isEmpty() && panel.fluorescence().contains(channel.index());
      if (unnamed || !channel.markers().isEmpty()) {
        String text =
            unnamed
                ? channel.channel().name() + ": no marker"
                : (channel.use() + " " + channel.dye()).strip();
        markers
            .getChildren()
            .add(
                Controls.named(
                    Controls.chip(text, unnamed ? Tone.NEUTRAL : Tone.INFO),
                    channel.channel().name()));
      }
    }
    if (name.getText().isEmpty()) {
      name.setText("CLL MRD " + panel.markerChannels().size() + "-colour");
    }
  }

  private void keep(ChannelMap map) {
    String panel = ChannelMap.panelId(first.get().orElseThrow());
    workspace.change(
        "Saving the channel map",
        session -> {
          workspace.lab().assays().rememberChannels(session, panel, map);
          return map;
        },
        _ -> readMap());
  }

  private void train() {
    Assays assays = workspace.lab().assays();
    TrainingOptions options =
        published.get() ? TrainingOptions.DEFAULT.withPublishedNetwork() : TrainingOptions.DEFAULT;
    ReadOptions given = answers;
    Training plan =
        new Training(
            List.copyOf(controls.files),
            List.copyOf(patients.files),
            file -> assays.read(file, given),
            options);
    Session session = workspace.session();
    String assay = name.getText();
    String hardware = device.get();
    points.clear();
    plot();
    stage.getChildren().setAll(List.of(curves));
    Job job =
        shell
            .tasks()
            .run(
                "Training " + assay,
                progress ->
                    // The window may lock while the model trains.
                    assays.add(
                        session.unattended(),
                        assay,
                        plan.run(
                            Devices.open(hardware),
                            progress,
                            point -> Platform.runLater(() -> add(point)))),
                trained);
    training.bind(job.active());
    status.getChildren().setAll(List.of(Controls.when(job.active(), new JobView(job))));
    job.onFailure(
        failure -> {
          status.getChildren().add(Controls.callout(Advice.on(failure), Tone.ALERT));
          if (!asked(failure, this::train) && getScene() == null) {
            shell.notices().failed(job.title(), failure);
          }
        });
  }

  private void add(TrainingPoint point) {
    points.add(point);
    // Drawing every point would take a core from the training.
    if (System.nanoTime() - plotted > REDRAW.toNanos()) {
      plot();
    }
  }

  /** The curves of the last training. */
  List<LineChart> curves() {
    return List.of(TrainingPlots.anchors(points), TrainingPlots.elbo(points));
  }

  private void plot() {
    plotted = System.nanoTime();
    curves.show(curves());
  }
}
