package org.residua.app.ui.methods;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.report.ComparisonReport;
import org.residua.app.report.ComparisonTable;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Shortcut;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.study.EventChooser;
import org.residua.app.ui.study.Exports;
import org.residua.app.ui.study.Running;
import org.residua.app.ui.study.Workbench;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.workflow.compare.Comparing;
import org.residua.app.workflow.compare.LabelledFile;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compare.Comparison;
import org.residua.engine.compare.Settings;
import org.residua.engine.compute.Device;
import org.residua.engine.result.Analysis;

/** Runs the paper's methods and Residua's own on one labelled file. */
public final class MethodsScreen implements Screen {
  private final Supplier<Device> device;
  private final MethodsModel model = new MethodsModel();
  private final MethodsForm form = new MethodsForm();
  private final EventChooser file;
  private final LabelChooser labels;
  private final Running running;
  private final Node view;

  /** {@code desk} gives the open case's result. The device is asked for in the background. */
  public MethodsScreen(Shell shell, Supplier<Optional<Analysis>> desk, Supplier<Device> device) {
    this.device = device;
    file = new EventChooser(shell, desk);
    labels = new LabelChooser(shell.tasks(), file.chosen());
    running = new Running(shell.tasks());
    file.chosen()
        .subscribe(
            () -> {
              running.stop();
              model.clear();
            });
    Button run = Controls.primary("Run", Feather.PLAY, this::run);
    run.disableProperty()
        .bind(file.present().flatMap(chosen -> running.busy().map(busy -> busy || !chosen)));
    Node empty =
        Pages.empty(
            Feather.BAR_CHART_2,
            "Compare methods on your own file",
            "Choose a file with a column of cell labels, or a case that a reviewer has corrected."
                + " Then tick the methods and press Run.");
    Node exports =
        new Exports<>(shell, model.finished)
            .add(
                "Report as PDF…",
                "comparison.pdf",
                (done, out) -> out.write(ComparisonReport.pdf(done)))
            .add("Results as CSV…", "results.csv", ComparisonTable::results)
            .add("Each event's cluster as CSV…", "clusters.csv", ComparisonTable::clusters)
            .menu();
    Node body =
        Workbench.of(
            running,
            model.positive.map(Optional::isPresent),
            new ResultsView(shell, model).view(),
            empty,
            Controls.card("Labelled file", file.view(), labels.view()),
            form.methodsCard(),
            form.settingsCard());
    view =
        Pages.page(
            "Methods",
            "The published methods beside Residua's, on a labelled file",
            body,
            exports,
            run);
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void shown() {
    file.refresh();
  }

  @Override
  public boolean dropped(List<Path> files) {
    file.read(files);
    return true;
  }

  @Override
  public List<Shortcut> shortcuts() {
    return List.of(Shortcut.of("Shortcut+R", "Run the comparison", this::run));
  }

  private void run() {
    if (!running.busy().getValue()) {
      running.start("Comparing methods", this::plan, done -> model.finished.set(Optional.of(done)));
    }
  }

  private Work<Comparison> plan(Executor window) {
    Supplier<LabelledFile> labelled = labels.labelled();
    List<String> channels = file.channels();
    Settings settings = form.settings();
    Optional<AssayModel> assay =
        file.chosen()
            .getValue()
            .flatMap(EventChooser.Chosen::analysis)
            .flatMap(open -> open.screening().model());
    return model.work(
        () -> new Comparing(labelled.get(), channels, settings, assay), device, window);
  }
}
