package org.residua.app.ui.contrast;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.report.ContrastFiles;
import org.residua.app.report.ContrastWording;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Shortcut;
import org.residua.app.ui.study.Asking;
import org.residua.app.ui.study.Workbench;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.contrast.ContrastSource;
import org.residua.app.workflow.contrast.SourceReader;
import org.residua.engine.contrast.ContrastFit;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.Scaling;
import org.residua.engine.contrast.sets.CellPopulation;
import org.residua.engine.contrast.sets.Pairing;
import org.residua.engine.result.Analysis;

/** Shows what a target has that a background lacks. */
public final class ContrastScreen implements Screen {
  private final Shell shell;
  private final ContrastModel model;
  private final MethodForm form;
  private final ResultView results;
  private final VBox findings = Controls.column();
  private final Node view;

  private final Supplier<Optional<CaseInHand>> desk;

  /** The target that was last taken from the desk unasked, and so may be replaced unasked. */
  private Optional<ContrastSource> followed = Optional.empty();

  private @Nullable Analysis followedAnalysis;

  /** {@code desk} gives the open case. */
  public ContrastScreen(Shell shell, Supplier<Optional<CaseInHand>> desk) {
    this.shell = shell;
    this.desk = desk;
    model = new ContrastModel(shell.tasks(), this::settings);
    form = new MethodForm(model::fit, model::follow, pairing());
    results = new ResultView(shell, model::narrow);
    model.result.subscribe(this::show);
    Button export = Controls.button("Export…", Feather.DOWNLOAD, this::export);
    export.disableProperty().bind(model.result.map(Optional::isEmpty));
    view = Pages.page("Contrast", "What the target has that the background lacks", body(), export);
  }

  /** Contrasts two screened cases, such as after and before treatment. */
  public void contrast(
      String targetTitle, Analysis target, String backgroundTitle, Analysis background) {
    contrast(
        ContrastSource.of(targetTitle, target), ContrastSource.of(backgroundTitle, background));
  }

  public void contrast(ContrastSource target, ContrastSource background) {
    model.background.set(Optional.empty());
    model.target.set(Optional.of(target));
    model.background.set(Optional.of(background));
  }

  @Override
  public Node view() {
    return view;
  }

  /** Until the user chooses a target, it is the open case, against its model's controls. */
  @Override
  public void shown() {
    Analysis open = desk.get().map(CaseInHand::analysis).orElse(null);
    if (open != null && !open.equals(followedAnalysis) && model.target.get().equals(followed)) {
      followedAnalysis = open;
      followed = openCase();
      model.background.set(Optional.empty());
      model.target.set(followed);
      model.background.set(controls());
    }
  }

  private Optional<ContrastSource> openCase() {
    return desk.get()
        .map(
            open ->
                ContrastSource.of(
                    CaseWords.patient(open.record()) + ", " + CaseWords.sample(open.record()),
                    open.analysis()));
  }

  private Optional<ContrastSource> controls() {
    return desk.get()
        .flatMap(open -> open.analysis().screening().model())
        .map(ContrastSource::controls);
  }

  /** The first drop is the target, and later ones the background. */
  @Override
  public boolean dropped(List<Path> files) {
    read(files, model.target.get().isEmpty() ? model.target : model.background);
    return true;
  }

  @Override
  public List<Shortcut> shortcuts() {
    return List.of(
        Shortcut.of("Esc", "Clear the selection", results::clearSelection),
        Shortcut.of("Shortcut+E", "Export the contrast", this::export));
  }

  private ContrastSettings settings() {
    return form.settings();
  }

  private ObservableValue<Boolean> cells() {
    return model.target.map(set -> set.map(ContrastSource::cells).orElse(true));
  }

  private Node pairing() {
    CheckBox novel = new CheckBox("Favour cells that the background lacks");
    novel.selectedProperty().bindBidirectional(model.favourNovel);
    novel.setWrapText(true);
    return Controls.column(
        new Form()
            .field(
                "Scaling",
                Choices.menu(model.scaling, List.of(Scaling.values()), ContrastScreen::name)),
        Controls.when(cells(), novel));
  }

  private Node sets() {
    Node population =
        Choices.segments(model.population, List.of(CellPopulation.values()), CellPopulation::title);
    Node whole =
        Controls.button(
            "Back to the whole target",
            Feather.CORNER_UP_LEFT,
            () -> model.narrowed.set(Optional.empty()));
    return Controls.card(
        "",
        Controls.row(
            Controls.label("Sets", "subheading"),
            Controls.spacer(),
            Controls.iconButton("Swap target and background", Feather.REPEAT, model::swap)),
        chooser("target", model.target),
        chooser("background", model.background),
        Controls.when(cells(), population),
        Controls.when(model.narrowed.map(Optional::isPresent), whole));
  }

  private Node chooser(String side, ObjectProperty<Optional<ContrastSource>> source) {
    MenuButton menu = new MenuButton();
    Label title = Controls.paragraph("");
    title.textProperty().bind(source.map(set -> set.map(ContrastSource::title).orElse("Choose…")));
    title.prefWidthProperty().bind(menu.widthProperty().subtract(52));
    menu.setGraphic(title);
    menu.minHeightProperty().bind(title.heightProperty().add(12));
    menu.setAccessibleText(Words.capital(side));
    menu.setMinWidth(0);
    menu.setPrefWidth(0);
    menu.setMaxWidth(Double.MAX_VALUE);
    MenuItem open = Controls.item("The open case", () -> source.set(openCase()));
    MenuItem controls = Controls.item("The controls of its model", () -> source.set(controls()));
    menu.getItems().addAll(open, controls, Controls.item("Files…", () -> pick(side, source)));
    menu.setOnShowing(
        _ -> {
          open.setDisable(desk.get().isEmpty());
          controls.setDisable(controls().isEmpty());
        });
    return new VBox(3, Controls.label(Words.capital(side), "muted"), menu);
  }

  private Node found() {
    return Controls.when(
        model.result.map(Optional::isPresent), Controls.card("Findings", findings));
  }

  private Node body() {
    var unchosen =
        model.target.isEqualTo(Optional.empty()).or(model.background.isEqualTo(Optional.empty()));
    Node start =
        Pages.empty(
            Feather.LAYERS,
            "Choose a target and a background",
            "Open a case to see it against its controls, send a pair here from Compare, or choose"
                + " files: cytometry, or any two tables of numbers.",
            Controls.button("Target files…", () -> pick("target", model.target)),
            Controls.button("Background files…", () -> pick("background", model.background)));
    var idle = model.running.idle();
    Node cancelled =
        Controls.when(
            model.awaited.flatMap(awaited -> idle.map(quiet -> quiet && awaited)),
            Controls.row(
                Controls.label("The contrast was cancelled.", "muted"),
                Controls.button("Try again", model::fit)));
    var fitted = model.result.map(Optional::isPresent);
    Node plots = Controls.column(cancelled, Controls.when(fitted, Controls.grow(results.view())));
    return Workbench.of(model.running, unchosen.not(), plots, start, sets(), form.view(), found());
  }

  private void pick(String side, ObjectProperty<Optional<ContrastSource>> source) {
    read(shell.picker().files("Choose the " + side, FilePicker.Filter.EVENTS), source);
  }

  private void read(List<Path> files, ObjectProperty<Optional<ContrastSource>> source) {
    new Asking<ContrastSource>(
            shell,
            files,
            answers -> progress -> SourceReader.answering(answers).read(files, progress),
            read -> source.set(Optional.of(read)))
        .read();
  }

  private void show(Optional<Pairing.Result> result) {
    results.show(result);
    findings.getChildren().clear();
    if (result.isEmpty()) {
      return;
    }
    ContrastFit fit = result.get().fit();
    if (fit.detail() instanceof ContrastFit.Alpha(double alpha)) {
      form.showAlpha(alpha);
    }
    for (List<String> fact : ContrastWording.facts(result.get().pairing(), fit)) {
      Label value = Controls.paragraph(fact.getLast());
      value.setMaxWidth(Double.MAX_VALUE);
      findings.getChildren().add(new VBox(Controls.label(fact.getFirst(), "caption"), value));
    }
  }

  private void export() {
    Pairing.Result result = model.result.get().orElse(null);
    Path folder =
        result == null ? null : shell.picker().folder("Export the contrast to").orElse(null);
    if (result == null || folder == null) {
      return;
    }
    var colouring = results.colouring();
    shell
        .tasks()
        .run(
            "Exporting the contrast",
            _ -> ContrastFiles.writeBelow(folder, result, colouring),
            made -> shell.notices().done("Saved the contrast in " + made));
  }

  private static String name(Scaling scaling) {
    return switch (scaling) {
      case AUTOMATIC -> "Automatic";
      case OWN -> "Each on its own";
      case BACKGROUND -> "By the background";
      case COMMON -> "One common unit";
    };
  }
}
