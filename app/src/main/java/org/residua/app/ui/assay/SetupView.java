package org.residua.app.ui.assay;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.TrainingPlots;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.files.ChannelMapSheet;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.JobView;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.assay.AssaySetUp;
import org.residua.app.workflow.assay.Proposal;
import org.residua.app.workflow.assay.SetUpFiles;
import org.residua.app.workflow.assay.Shortfall;
import org.residua.app.workflow.assay.TrainingRun;
import org.residua.app.workflow.lab.CaseWork;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.compute.Devices;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.quality.MarkerStain;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.train.TrainingPoint;

/** The guided set-up: Residua proposes a part for each file, a person confirms, and it trains. */
final class SetupView extends HBox {
  private static final Duration REDRAW = Duration.ofMillis(300);

  private final Workspace workspace;
  private final Shell shell;
  private final Consumer<StoredModel> trained;
  private final CaseChooser chooser;
  private final ObservableList<Proposal> proposals = FXCollections.observableArrayList();
  private final TextField name = new TextField();
  private final Label markers = Controls.paragraph("", "muted");
  private final VBox missing = new VBox(8);
  private final CheckBox setAside = new CheckBox("Take the training files off the worklist");
  private final ExpertSettings expert = new ExpertSettings();
  private final BooleanProperty training = new SimpleBooleanProperty();
  private final BooleanProperty barred = new SimpleBooleanProperty(true);
  private final VBox status = new VBox(8);
  private final PlotGrid curve;
  private final List<TrainingPoint> points = new ArrayList<>();
  private long plotted;

  SetupView(Workspace workspace, Consumer<StoredModel> trained) {
    super(12);
    this.workspace = workspace;
    this.trained = trained;
    shell = workspace.shell();
    chooser = new CaseChooser(workspace, this::add);
    curve = new PlotGrid(shell, null);
    getChildren().addAll(Controls.grow(files()), Controls.width(training(), 400));
    proposals.subscribe(this::describe);
    describe();
    sceneProperty()
        .subscribe(
            (_, scene) -> {
              if (scene != null) {
                refresh();
              }
            });
  }

  /** Returns whether it took them, which it cannot while it trains. */
  boolean take(List<Path> files) {
    if (!training.get()) {
      chooser.take(files);
    }
    return !training.get();
  }

  /** Starts from the open cases that have no assay, unless there are files already. */
  void offerCases() {
    if (proposals.isEmpty()) {
      shell
          .tasks()
          .quick(
              "Finding the cases", _ -> new AssaySetUp(workspace.lab()).withoutAssay(), this::add);
    }
  }

  /** Starts from the files that a model was trained on. */
  void startFrom(StoredModel model) {
    Session session = workspace.session();
    AssaySetUp setUp = new AssaySetUp(workspace.lab());
    shell
        .tasks()
        .run(
            "Reading the training files",
            progress ->
                setUp.membersOf(session, model, List.of(), progress).stream()
                    .map(member -> setUp.propose(member, progress))
                    .toList(),
            found -> {
              name.setText(model.assay());
              proposals.setAll(found);
            });
  }

  private Node files() {
    Node none =
        Pages.empty(
            Feather.FILE_PLUS,
            "Drop files or a folder here",
            "Bring healthy donors, with marrow if you screen it, and some patients with plain CLL."
                + " Residua proposes which is which, and no cell is gated by hand.");
    Button correct = Controls.button("Correct the channels…", this::correctChannels);
    VBox card =
        Controls.card(
            "",
            Controls.row(
                Controls.label("1. Confirm each file's use", "subheading"),
                Controls.spacer(),
                Controls.iconButton("Start again", Feather.TRASH_2, proposals::clear),
                chooser.buttons()),
            Controls.grow(Controls.when(Bindings.isEmpty(proposals), none)),
            Controls.grow(
                Controls.when(
                    Bindings.isNotEmpty(proposals),
                    Controls.scrolling(new ProposalList(workspace, proposals)))),
            Controls.when(
                Bindings.isNotEmpty(proposals), Controls.row(markers, Controls.spacer(), correct)));
    card.disableProperty().bind(training);
    card.setMinWidth(0);
    return card;
  }

  private Region training() {
    name.setPromptText("An existing name makes a new version");
    Button train = Controls.primary("Confirm and train", Feather.PLAY, this::train);
    train.disableProperty().bind(barred.or(name.textProperty().isEmpty()).or(training));
    missing.setPadding(new Insets(0, 10, 0, 0));
    VBox before =
        Controls.column(
            Controls.grow(Controls.scrolling(missing)),
            expert.view(),
            new Form().field("Assay name", name),
            setAside);
    VBox during =
        Controls.column(
            Controls.grow(curve),
            Controls.paragraph(
                "Training stops early once it no longer improves on cells that it has not seen. The"
                    + " model is then checked on virtual tubes made from your controls.",
                "muted"));
    return Controls.card(
        "2. Train",
        Controls.grow(Controls.when(training.not(), before)),
        Controls.grow(Controls.when(training, during)),
        status,
        Controls.row(Controls.spacer(), train));
  }

  private void add(List<CaseRecord> cases) {
    AssaySetUp setUp = new AssaySetUp(workspace.lab());
    shell
        .tasks()
        .quick(
            "Looking at the files",
            progress -> cases.stream().map(tube -> setUp.propose(tube.id(), progress)).toList(),
            found ->
                proposals.addAll(
                    found.stream()
                        .filter(
                            fresh ->
                                proposals.stream()
                                    .noneMatch(old -> old.tube().id() == fresh.tube().id()))
                        .toList()));
  }

  /** A file may have been corrected, or voided, since it was listed. */
  void refresh() {
    List<Proposal> before = List.copyOf(proposals);
    AssaySetUp setUp = new AssaySetUp(workspace.lab());
    shell
        .tasks()
        .quick(
            "Looking at the files",
            progress ->
                before.stream().flatMap(old -> setUp.again(old, progress).stream()).toList(),
            now -> {
              if (proposals.equals(before) && !now.equals(before)) {
                proposals.setAll(now);
              }
            });
  }

  private void describe() {
    List<Shortfall> lacking = Shortfall.of(proposals);
    barred.set(lacking.stream().anyMatch(Shortfall::barsTraining));
    missing
        .getChildren()
        .setAll(
            List.of(
                Controls.label(
                    lacking.isEmpty() ? "Nothing is missing" : "What is missing, and what it costs",
                    "strong")));
    lacking.forEach(
        each ->
            missing
                .getChildren()
                .add(
                    new VBox(
                        1,
                        Controls.paragraph(each.lack()),
                        Controls.paragraph(each.cost(), "caption"))));
    boolean listed = proposals.stream().anyMatch(each -> SetUpFiles.canSetAside(each.tube()));
    setAside.setVisible(listed);
    setAside.setManaged(listed);
    List<String> read =
        proposals.stream()
            .flatMap(each -> each.staining().stains().stream())
            .map(MarkerStain::marker)
            .distinct()
            .toList();
    markers.setText("Markers: " + String.join(", ", read));
    if (name.getText().isEmpty() && !read.isEmpty()) {
      name.setText("CLL MRD " + read.size() + "-colour");
    }
  }

  private void correctChannels() {
    CaseRecord first = proposals.getFirst().tube();
    CaseWork cases = workspace.lab().cases();
    shell
        .tasks()
        .run(
            "Reading " + first.acquisition().fileName(),
            _ -> cases.events(first, cases.recipeOf(first)),
            table ->
                ChannelMapSheet.show(
                    shell, table, "The listed files are screened again.", map -> remap(first, map)))
        .harmless();
  }

  private void remap(CaseRecord first, ChannelMap map) {
    Session session = workspace.session();
    List<CaseRecord> tubes =
        proposals.stream()
            .map(Proposal::tube)
            .filter(tube -> tube.acquisition().panel().equals(first.acquisition().panel()))
            .toList();
    shell
        .tasks()
        .run(
            "Screening the files again",
            progress -> new AssaySetUp(workspace.lab()).remap(session, tubes, map, progress),
            found ->
                proposals.replaceAll(
                    old ->
                        found.stream()
                            .filter(fresh -> fresh.tube().id() == old.tube().id())
                            .findAny()
                            .orElse(old)));
  }

  private void train() {
    Session session = workspace.session();
    String assay = name.getText();
    String device = expert.device();
    TrainingOptions options = expert.options();
    List<Proposal> confirmed = List.copyOf(proposals);
    boolean aside = setAside.isSelected();
    points.clear();
    plot();
    Job job =
        shell
            .tasks()
            .run(
                "Training " + assay,
                progress -> {
                  Lab lab = workspace.lab();
                  Session away = session.unattended();
                  TrainingRun run =
                      new TrainingRun(
                          Devices.open(device),
                          options,
                          point -> Platform.runLater(() -> add(point)));
                  StoredModel draft =
                      new AssaySetUp(lab)
                          .train(
                              away,
                              assay,
                              confirmed.stream().map(Proposal::member).toList(),
                              run,
                              progress);
                  confirmed.stream()
                      .filter(each -> aside && each.part() != TrainingSet.Part.LEFT_OUT)
                      .forEach(
                          each ->
                              new SetUpFiles(lab)
                                  .setAside(away, lab.index().get(each.tube().id())));
                  return draft;
                },
                draft -> {
                  proposals.clear();
                  name.clear();
                  trained.accept(draft);
                });
    training.bind(job.active());
    status.getChildren().setAll(List.of(Controls.when(job.active(), new JobView(job))));
    job.onFailure(
        failure -> {
          status.getChildren().add(Controls.callout(Advice.on(failure), Tone.ALERT));
          if (getScene() == null) {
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

  private void plot() {
    plotted = System.nanoTime();
    curve.show(List.of(TrainingPlots.errors(points)));
  }
}
