package org.residua.app.ui.methods;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.report.ComparisonReport;
import org.residua.app.report.ComparisonTable;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.study.EventChooser;
import org.residua.app.ui.study.ExportMenu;
import org.residua.app.ui.study.FileStudy;
import org.residua.app.ui.study.Workbench;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.workflow.compare.Comparing;
import org.residua.app.workflow.compare.LabelledFile;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compare.Comparison;
import org.residua.engine.compare.ExperimentOptions;
import org.residua.engine.compute.Device;
import org.residua.engine.result.Analysis;

/** Runs the paper's methods and Residua's own on one labelled file. */
public final class MethodsScreen extends FileStudy {
  private final Supplier<Device> device;
  private final MethodsModel model = new MethodsModel();
  private final MethodsForm form = new MethodsForm();

  private final LabelChooser labels;

  private final Node view;

  /** {@code desk} gives the open case's result. The device is asked for in the background. */
  public MethodsScreen(Shell shell, Supplier<Optional<Analysis>> desk, Supplier<Device> device) {
    super(shell, desk, "Run");
    this.device = device;

    labels = new LabelChooser(shell.tasks(), file.chosen());

    Node empty =
        Pages.empty(
            Feather.BAR_CHART_2,
            "Compare methods on your own file",
            "Choose a file with a column of cell labels, or a case that a reviewer has corrected."
                + " Then tick the methods and press Run.");
    Node exports =
        new ExportMenu<>(shell, model.finished)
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
            start);
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  protected void run() {
    running.start("Comparing methods", this::plan, done -> model.finished.set(Optional.of(done)));
  }

  @Override
  protected void clear() {
    model.clear();
  }

  private Work<Comparison> plan(Executor window) {
    Supplier<LabelledFile> labelled = labels.labelled(file::corrected);
    List<String> channels = file.channels();
    ExperimentOptions settings = form.settings();
    Optional<AssayModel> assay =
        file.chosen()
            .getValue()
            .flatMap(EventChooser.Chosen::analysis)
            .flatMap(open -> open.screening().model());
    return model.work(
        () -> new Comparing(labelled.get(), channels, settings, assay), device, window);
  }
}
