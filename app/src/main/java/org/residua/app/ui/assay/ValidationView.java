package org.residua.app.ui.assay;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Scope;
import org.residua.app.plot.ValidationPlots;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.staff.Session;
import org.residua.app.report.ValidationReport;
import org.residua.app.report.ValidationWording;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Sheet;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.assay.Validations;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.ResultWording;
import org.residua.engine.validate.KnownSample;
import org.residua.engine.validate.Validation;

/** A validation's figures and charts, and each of its samples with the model's calls. */
final class ValidationView {
  private static final int PLOTS = 12;
  private static final int PLOTS_SHOWN = 6;

  private final Workspace workspace;
  private final Shell shell;
  private final StoredModel model;
  private final Validation done;
  private final Validations validations;
  private final Latest reader;
  private final PlotGrid grid;
  private final Label caption = Controls.paragraph("", "caption");

  ValidationView(Workspace workspace, StoredModel model, Validation done) {
    this.workspace = workspace;
    this.model = model;
    this.done = done;
    shell = workspace.shell();
    validations = new Validations(workspace.lab());
    reader = shell.tasks().latest("Drawing the sample");
    grid = new PlotGrid(shell, null);
  }

  /** A new validation, which can be recorded or taken back to its form. */
  void offer(Runnable back) {
    Session session = workspace.session();
    Sheet sheet =
        sheet(
            "Reports will quote: " + ValidationWording.summary(done),
            _ -> ValidationReport.pdf(done));
    sheet
        .extra(
            Controls.button(
                "Change the samples",
                () -> {
                  sheet.close();
                  back.run();
                }))
        .submit(
            "Record with the model",
            () ->
                _ -> {
                  validations.keep(session, model, done);
                  return model;
                },
            _ -> workspace.refresh())
        .show();
  }

  /** One that was recorded. */
  void show(ModelPaper paper) {
    sheet(
            "Recorded on " + Words.moment(paper.added()) + ": " + paper.summary(),
            _ -> validations.pdf(paper))
        .show();
  }

  private Sheet sheet(String summary, Work<byte[]> pdf) {
    Form figures = new Form().fact("Truth", Words.capital(done.source()) + ".");
    ValidationWording.figures(done).forEach(row -> figures.fact(row.getFirst(), row.getLast()));
    TableView<KnownSample> samples = samples();
    VBox left = Controls.column(samples, figures);
    done.refusals()
        .forEach(
            why ->
                left.getChildren()
                    .add(Controls.callout("Left out. " + Advice.sentence(why), Tone.CAUTION)));
    left.setPadding(new Insets(0, 10, 0, 0));
    Node right =
        Controls.column(
            Controls.row(
                Controls.grow(caption),
                Controls.button("All samples", samples.getSelectionModel()::clearSelection)),
            Controls.grow(grid));
    caption.setMaxWidth(Double.MAX_VALUE);
    samples.getSelectionModel().selectedItemProperty().subscribe(this::draw);
    return shell
        .sheet(
            "Validation of " + model.title(),
            Controls.grow(
                new HBox(12, Controls.width(Controls.scrolling(left), 600), Controls.grow(right))),
            Controls.callout(summary, Tone.INFO))
        .large()
        .onClose(reader::discard)
        .extra(
            Controls.button(
                "Export PDF",
                Feather.DOWNLOAD,
                () -> shell.save("Export the validation", "validation.pdf", pdf)));
  }

  private TableView<KnownSample> samples() {
    TableView<KnownSample> table =
        Tables.table(
            "Validated samples",
            "No sample could be screened.",
            FXCollections.observableArrayList(done.samples()));
    Tables.text(table, "Sample", 200, KnownSample::name);
    Tables.number(table, "Expected", 95, KnownSample::expectedPercent, ValidationWording::expected);
    Tables.number(
        table, "Measured", 95, each -> each.result().percent(), ValidationWording::measured);
    Tables.nodes(
        table, "Outcome", 190, each -> Controls.chip(each.outcome().words(), tone(each.outcome())));
    table.setMinHeight(Region.USE_PREF_SIZE);
    return Tables.fitted(table, 7);
  }

  private void draw(@Nullable KnownSample sample) {
    if (sample == null) {
      reader.discard();
      caption.setText("Select a sample to see its cells.");
      grid.show(ValidationPlots.all(done));
      return;
    }
    caption.setText("Screening " + sample.name() + "…");
    grid.show(List.of());
    reader.submit(
        progress -> validations.look(model, sample, progress).map(ValidationView::plots),
        plots -> {
          caption.setText(
              sample.name()
                  + ": "
                  + (plots.isEmpty()
                      ? "its case was voided."
                      : ResultWording.headline(sample.result())));
          plots.ifPresent(grid::show);
        });
  }

  /** The standard plots that follow the gates on the way to the leukocytes. */
  private static List<Scatter> plots(Analysis analysis) {
    CasePlots plots = CasePlots.of(analysis);
    return Pair.standard(plots.channels().panel(), PLOTS).stream()
        .filter(pair -> pair.scope() != Scope.ALL)
        .limit(PLOTS_SHOWN)
        .map(plots::scatter)
        .toList();
  }

  private static Tone tone(KnownSample.Outcome outcome) {
    return switch (outcome) {
      case TRUE_POSITIVE, TRUE_NEGATIVE -> Tone.GOOD;
      case FALSE_NEGATIVE, FALSE_POSITIVE -> Tone.ALERT;
      case POSITIVE_TO_REVIEW, BLANK_TO_REVIEW -> Tone.CAUTION;
      case BELOW_LOD, NOT_EVALUABLE, TRAINING_FILE -> Tone.NEUTRAL;
    };
  }
}
