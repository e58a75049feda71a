package org.residua.app.ui.assay;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.TrainingPlots;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.workflow.assay.AssaySetUp;
import org.residua.app.workflow.assay.Proposal;
import org.residua.app.workflow.assay.SetUpFiles;
import org.residua.app.workflow.assay.Shortfall;
import org.residua.app.workflow.assay.TrainingRun;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.train.TrainingPoint;

/**
 * The set-up's second step: what the confirmed files lack, and then the training with its curve.
 */
final class TrainingCard {
  private static final Duration REDRAW = Duration.ofMillis(300);

  private final Workspace workspace;
  private final Shell shell;
  private final ObservableList<Proposal> proposals;
  private final Consumer<StoredModel> trained;
  private final TextField name = new TextField();
  private final VBox missing = new VBox(8);
  private final CheckBox setAside = new CheckBox("Take the training files off the worklist");
  private final ExpertSettings expert = new ExpertSettings();

  private final BooleanProperty barred = new SimpleBooleanProperty(true);
  private final TrainingStatus status;
  private final PlotGrid curve;
  private final List<TrainingPoint> points = new ArrayList<>();
  private long plotted;

  TrainingCard(
      Workspace workspace, ObservableList<Proposal> proposals, Consumer<StoredModel> trained) {
    this.workspace = workspace;
    this.proposals = proposals;
    this.trained = trained;
    shell = workspace.shell();
    status = new TrainingStatus(shell);
    curve = new PlotGrid(shell, null);
    proposals.subscribe(this::describe);
    describe();
  }

  StringProperty name() {
    return name.textProperty();
  }

  ReadOnlyBooleanProperty busy() {
    return status.busy();
  }

  Region view() {
    name.setPromptText("An existing name makes a new version");
    Button train = Controls.primary("Confirm and train", Feather.PLAY, this::train);
    train.disableProperty().bind(barred.or(name.textProperty().isEmpty()).or(busy()));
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
        Controls.grow(Controls.when(busy().not(), before)),
        Controls.grow(Controls.when(busy(), during)),
        status,
        Controls.row(Controls.spacer(), train));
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
  }

  private void train() {
    Session session = workspace.session();
    String assay = name.getText();
    Supplier<TrainingRun> run = expert.run(point -> Platform.runLater(() -> add(point)));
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

                  StoredModel draft =
                      new AssaySetUp(lab)
                          .train(
                              away,
                              assay,
                              confirmed.stream().map(Proposal::member).toList(),
                              run.get(),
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
    status.follow(job);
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
