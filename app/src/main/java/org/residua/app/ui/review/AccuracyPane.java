package org.residua.app.ui.review;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.LineChart;
import org.residua.app.plot.TrainingPlots;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.report.CheckWording;
import org.residua.app.ui.lab.Rates;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.screen.CellLabels;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.metric.Confusion;
import org.residua.engine.panel.Panel;
import org.residua.engine.result.Analysis;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.fcs.BadFileException;
import org.residua.fcs.ChannelKind;
import org.residua.fcs.EventTable;
import org.residua.fcs.TextColumn;

/**
 * The calls against a label column, or the automatic calls against the corrected ones. With
 * neither, it gives the model's own figures: a case never gets credit for agreeing with itself.
 */
final class AccuracyPane extends VBox {
  private static final String CORRECTED = "";
  private static final int MOST_LABELS = 64;

  private final CaseModel model;
  private final Latest judge;
  private final HBox choices = Controls.row();
  private final VBox body = new VBox(14);

  /**
   * A way to tell which events are truly CLL: a gate, a label in a column, or else the corrections.
   */
  private record Truth(String column, Optional<String> positive, Optional<Population> gate) {
    Truth(String column, Optional<String> positive) {
      this(column, positive, Optional.empty());
    }

    String title() {
      if (gate.isPresent()) {
        return "Gate " + gate.get().name();
      }
      return column.equals(CORRECTED)
          ? "Corrected calls"
          : "Column " + column + positive.map(label -> " = " + label).orElse("");
    }
  }

  private record Judged(Truth truth, Confusion table, Optional<LineChart> curve) {}

  AccuracyPane(CaseModel model) {
    super(14);
    this.model = model;
    judge = model.shell().tasks().latest("Comparing the calls");
    getStyleClass().addAll("plot-grid", "roomy");
    getChildren()
        .addAll(
            Controls.when(Bindings.isNotEmpty(choices.getChildren()), choices),
            Controls.grow(body));
    EventTable table = model.open.channels().table();
    Panel panel = model.open.channels().panel();
    model
        .shell()
        .tasks()
        .latest("Looking for labels")
        .submit(
            _ -> labelled(table, panel),
            found -> model.follow(() -> offer(found), model.open.analysisProperty()));
  }

  /** Each column that may hold labels: by itself if its meaning is plain, else label by label. */
  private static List<Truth> labelled(EventTable table, Panel panel) {
    List<Truth> plain = new ArrayList<>();
    List<Truth> others = new ArrayList<>();
    Stream<String> numbered =
        panel.channels().stream()
            .filter(
                each ->
                    table.kind(each.index()) == ChannelKind.BOOKKEEPING
                        && few(table.sortedSample(each.index())))
            .map(each -> each.channel().name());
    for (String column :
        Stream.concat(table.textColumns().stream().map(TextColumn::name), numbered).toList()) {
      List<String> values =
          table.labels(column).orElseThrow().stream()
              .distinct()
              .limit(MOST_LABELS + 1)
              .sorted()
              .toList();
      if (values.size() <= MOST_LABELS) {
        try {
          boolean any = !CellLabels.positives(table, column, Optional.empty()).isEmpty();
          if (any || column.toLowerCase(Locale.ROOT).matches(".*(label|truth|class|cll).*")) {
            plain.add(new Truth(column, Optional.empty()));
          }
        } catch (BadFileException _) {
          values.forEach(value -> others.add(new Truth(column, Optional.of(value))));
        }
      }
    }
    plain.addAll(others);
    return plain;
  }

  private static boolean few(float[] sorted) {
    return IntStream.range(1, sorted.length).filter(i -> sorted[i] != sorted[i - 1]).count()
        < MOST_LABELS;
  }

  private void offer(List<Truth> labelled) {
    Analysis analysis = model.open.analysis();
    List<Truth> truths = new ArrayList<>(labelled);
    if (!analysis.cll().equals(analysis.automatic().cll())) {
      truths.add(
          (int) labelled.stream().filter(each -> each.positive().isEmpty()).count(),
          new Truth(CORRECTED, Optional.empty()));
    }
    // A gate that is, or is meant to be, the CLL gate comes first.
    Map<String, PopulationRole> meant = model.layout.template.get().rolesIn(analysis.gating());
    for (Population each : analysis.tree().populations()) {
      if (each.basis() == Population.Basis.DRAWN && analysis.tree().problem(each.id()).isEmpty()) {
        boolean cll =
            each.role() == PopulationRole.CLL || meant.get(each.id()) == PopulationRole.CLL;
        truths.add(
            cll ? 0 : truths.size(),
            new Truth(
                CORRECTED, cll ? Optional.empty() : Optional.of(each.name()), Optional.of(each)));
      }
    }
    judge.discard();
    choices.getChildren().clear();
    showModel();
    if (!truths.isEmpty()) {
      ObjectProperty<Truth> chosen = new SimpleObjectProperty<>();
      ComboBox<Truth> menu =
          Controls.named(Choices.menu(chosen, truths, Truth::title), "Reference");
      menu.setPromptText("Choose the label or gate that means CLL");
      choices.getChildren().setAll(Controls.label("Automatic calls against", "subheading"), menu);
      chosen.subscribe((_, truth) -> judge.submit(_ -> judged(truth, analysis), this::show));
      if (truths.getFirst().positive().isEmpty()) {
        chosen.set(truths.getFirst());
      }
    }
  }

  private static Judged judged(Truth truth, Analysis analysis) {
    BitSet positives =
        truth.column().equals(CORRECTED)
            ? truth.gate().map(Population::events).orElse(analysis.cll())
            : CellLabels.positives(
                analysis.screening().sample().table(), truth.column(), truth.positive());
    Optional<LineChart> curve =
        analysis
            .screening()
            .model()
            .filter(_ -> !positives.isEmpty())
            .map(_ -> TrainingPlots.thresholds(analysis.screening().score(), positives));
    return new Judged(truth, CellLabels.against(positives, analysis.automatic()), curve);
  }

  private void show(Judged judged) {
    boolean gated = judged.truth().gate().isPresent();
    boolean corrected = !gated && judged.truth().column().equals(CORRECTED);
    body.getChildren()
        .setAll(
            new HBox(
                40,
                Rates.figures(judged.table()),
                Rates.matrix(
                    judged.table(), gated ? "Gated" : corrected ? "Corrected" : "Labelled", "CLL")),
            Controls.paragraph(
                "Over every event of the file. "
                    + (corrected
                        ? "Cells that nobody corrected count as agreed."
                        : (gated ? "The gate" : "The labels") + " took no part in the screening."),
                "caption"));
    judged
        .curve()
        .ifPresent(
            curve -> body.getChildren().add(Controls.grow(new PlotView(model.shell(), curve))));
  }

  private void showModel() {
    String why =
        "This case has no reference yet. Draw a gate, correct it, or open a file with a label"
            + " column.";
    Optional<StoredModel> stored = model.open.stored().model();
    Optional<AssayModel> assay = model.open.analysis().screening().model();
    if (assay.isEmpty() || stored.isEmpty()) {
      body.getChildren()
          .setAll(
              List.of(
                  Controls.grow(Pages.empty(Feather.TARGET, "Nothing to measure against", why))));
    } else {
      body.getChildren()
          .setAll(
              Controls.callout(
                  why + " These are the figures of the model, not of this case.", Tone.INFO),
              Controls.label(stored.get().title() + ": its check", "subheading"),
              Controls.paragraph(CheckWording.summary(AssayCheck.of(assay.get()))),
              Controls.label("Validation run", "subheading"),
              Controls.paragraph(
                  stored.get().validation().isEmpty()
                      ? "None has been recorded."
                      : stored.get().validation()));
    }
  }
}
