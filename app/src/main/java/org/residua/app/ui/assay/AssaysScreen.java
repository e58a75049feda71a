package org.residua.app.ui.assay;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.staff.Session;
import org.residua.app.report.FileNames;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tables;
import org.residua.app.workflow.assay.AssaySetUp;
import org.residua.app.workflow.assay.Retraining;
import org.residua.app.workflow.assay.TrainingRun;
import org.residua.engine.assay.ModelFile;

/** The lab's models, the set-up of a new one, and the control runs. */
public final class AssaysScreen implements Screen, ModelView.Steps {
  private enum Pane {
    MODELS("Models"),
    SET_UP("New assay"),
    CONTROLS("Quality control");

    private final String title;

    Pane(String title) {
      this.title = title;
    }
  }

  private final Workspace workspace;
  private final Shell shell;
  private final ObjectProperty<Pane> pane = new SimpleObjectProperty<>(Pane.MODELS);
  private final ObservableList<StoredModel> models = FXCollections.observableArrayList();
  private final TableView<StoredModel> table = Tables.table("Models", "", models);
  private final ScrollPane detail = Controls.scrolling(new Region());

  private final SetupView setup;
  private final TrainingStatus retraining;
  private final Latest reader;
  private final Node view;
  private long wanted = -1;

  public AssaysScreen(Workspace workspace) {
    this.workspace = workspace;
    shell = workspace.shell();
    reader = shell.tasks().latest("Reading the model");
    setup = new SetupView(workspace, this::added);
    retraining = new TrainingStatus(shell);
    Node list = list();
    Node charts = new QualityPane(workspace);
    StackPane body = new StackPane();
    pane.subscribe(
        now ->
            body.getChildren()
                .setAll(
                    switch (now) {
                      case MODELS -> list;
                      case SET_UP -> setup;
                      case CONTROLS -> charts;
                    }));
    view =
        Pages.page(
            "Assays",
            "Each panel has a model, which is locked once trained. New files find the approved"
                + " one.",
            body,
            Choices.segments(pane, List.of(Pane.values()), each -> each.title),
            Controls.button("Import model…", Feather.UPLOAD, this::importModel));
    workspace.whileShowing(view, this::shown);
  }

  /** Goes to the guided set-up, or to the draft that was made from the files that have no assay. */
  public void setUp() {
    AssaySetUp setUp = new AssaySetUp(workspace.lab());
    shell
        .tasks()
        .quick(
            "Looking for a draft",
            _ -> setUp.draftFrom(setUp.withoutAssay()),
            draft -> {
              pane.set(draft.isPresent() ? Pane.MODELS : Pane.SET_UP);
              draft.ifPresent(model -> wanted = model.id());
              if (draft.isEmpty()) {
                setup.offerCases();
              }
              shown();
            });
  }

  @Override
  public void trainAgain(StoredModel model) {
    pane.set(Pane.SET_UP);
    setup.startFrom(model);
  }

  @Override
  public void retrain(StoredModel model, Supplier<TrainingRun> run) {
    Session session = workspace.session();
    // The focus would otherwise pass from the disabled button to Retire.
    table.requestFocus();
    retraining.follow(
        shell
            .tasks()
            .run(
                "Retraining " + model.assay(),
                progress ->
                    new Retraining(workspace.lab())
                        .run(session, model.assay(), List.of(), run.get(), progress),
                this::added));
  }

  @Override
  public ObservableValue<Boolean> retraining() {
    return retraining.busy();
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void shown() {
    shell.tasks().quick("Reading the models", _ -> workspace.lab().assays().list(), this::show);
  }

  /** Files that are dropped during set-up are for training, and stay off the worklist. */
  @Override
  public boolean dropped(List<Path> files) {
    return pane.get() == Pane.SET_UP && setup.take(files);
  }

  private Node list() {
    Tables.text(table, "Assay", 220, StoredModel::title).setSortable(false);
    Tables.nodes(table, "State", 100, ModelView::chip);
    table.getSelectionModel().selectedItemProperty().subscribe(this::describe);
    Node none =
        Pages.empty(
            Feather.SLIDERS,
            "No assay yet",
            "Without a model of its panel, a file is searched against its own cells, and always"
                + " needs review.",
            Controls.primary("Set up an assay…", Feather.PLUS, this::setUp));
    return new StackPane(
        Controls.when(Bindings.isEmpty(models), none),
        Controls.when(
            Bindings.isNotEmpty(models),
            new HBox(
                12,
                Controls.width(table, 300),
                Controls.grow(new VBox(12, retraining, Controls.grow(detail))))));
  }

  private void show(List<StoredModel> found) {
    long chosen = wanted;
    if (!found.equals(models)) {
      models.setAll(found);
    }
    found.stream()
        .filter(model -> model.id() == chosen)
        .findFirst()
        .or(() -> found.stream().findFirst())
        .ifPresent(table.getSelectionModel()::select);
    describe(table.getSelectionModel().getSelectedItem());
  }

  private void describe(@Nullable StoredModel stored) {
    if (stored != null) {
      wanted = stored.id();
      reader.submit(_ -> ModelFolio.read(workspace.lab(), stored), this::show);
    }
  }

  /** The lab changes all day, and the page must stay where its reader has scrolled it. */
  private void show(ModelFolio folio) {
    if (!folio.equals(detail.getUserData())) {
      detail.setUserData(folio);
      detail.setContent(new ModelView(workspace, folio, this));
    }
  }

  private void added(StoredModel model) {
    wanted = model.id();
    pane.set(Pane.MODELS);
    shell.notices().done(model.title() + " is ready to be approved");
    shown();
  }

  private void importModel() {
    shell
        .picker()
        .file("Import a model", FilePicker.Filter.of("Residua models", "*" + ModelFile.EXTENSION))
        .ifPresent(
            file -> {
              TextField name = new TextField(FileNames.stem(file));
              Session session = workspace.session();
              shell
                  .sheet("Import a model", new Form().field("Assay name", name))
                  .submit(
                      "Import",
                      () -> {
                        String assay = name.getText();
                        return _ ->
                            new AssaySetUp(workspace.lab())
                                .importModel(session, assay, file, List.of());
                      },
                      this::added)
                  .show();
            });
  }
}
