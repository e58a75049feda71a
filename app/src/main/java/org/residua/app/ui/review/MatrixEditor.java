package org.residua.app.ui.review;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Channels;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.engine.prepare.Leak;
import org.residua.engine.scale.Compensation;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

/** The whole spillover matrix, beside the plots that it shapes. */
final class MatrixEditor extends BorderPane {
  /** With more colours than this, all the pairs are too many to look at. */
  private static final int MOST_FOR_ALL_PAIRS = 16;

  private static final int MOST_LEAKS = 3;
  private static final double PLOT_AREA = 190 * 170;

  private final CaseModel model;
  private final MatrixDraft draft;
  private final BooleanProperty allPairs = new SimpleBooleanProperty();

  MatrixEditor(CaseModel model, MatrixDraft draft, List<Leak> leaks) {
    this.model = model;
    this.draft = draft;
    leaks.stream()
        .map(draft::place)
        .flatMap(Optional::stream)
        .findFirst()
        .ifPresent(draft.chosen::set);
    setCenter(plots());
    setLeft(controls(leaks));
  }

  private Node plots() {
    PlotGrid grid = new PlotGrid(model.shell(), model.selection);
    ScrollPane scroller = Controls.scrolling(grid);
    scroller.setFitToHeight(true);
    IntegerProperty count = new SimpleIntegerProperty();
    grid.minHeightProperty()
        .bind(
            Bindings.createDoubleBinding(
                () ->
                    allPairs.get()
                        ? count.get() * PLOT_AREA / Math.max(200, scroller.getWidth())
                        : 0,
                allPairs,
                count,
                scroller.widthProperty()));
    Latest compensator = model.shell().tasks().latest("Compensating");
    IntegerProperty dye = new SimpleIntegerProperty();
    draft.chosen.subscribe(at -> dye.set(at.dye()));
    model.followPlots(
        plots -> {
          Spillover matrix = draft.matrix.get();
          List<Pair> pairs = pairs(matrix.channels(), dye.get());
          count.set(pairs.size());
          compensator.submit(
              _ -> {
                EventTable table =
                    Compensation.apply(draft.raw.toBuilder().spillover(matrix).build());
                Channels channels =
                    new Channels(table, plots.channels().panel()).onAxesOf(plots.channels());
                return pairs.parallelStream()
                    .map(new CasePlots(channels, plots.layers())::scatter)
                    .toList();
              },
              grid::show);
        },
        draft.matrix,
        dye,
        allPairs);
    return scroller;
  }

  private List<Pair> pairs(List<Integer> channels, int dye) {
    Scope scope = model.narrowed(Scope.LEUKOCYTES);
    List<Pair> pairs = new ArrayList<>();
    for (int x = 0; x < channels.size(); x++) {
      for (int y = 0; y < channels.size(); y++) {
        if (allPairs.get() ? x < y : x == dye && x != y) {
          pairs.add(new Pair(channels.get(x), channels.get(y), scope));
        }
      }
    }
    return pairs;
  }

  private Node controls(List<Leak> leaks) {
    Button revert = Controls.button("Revert", () -> draft.load(draft.applied, ""));
    Button apply =
        Controls.styled(Controls.button("Apply and screen…", this::confirm), Styles.ACCENT);
    model.follow(
        () -> {
          revert.setDisable(draft.unchanged());
          apply.setDisable(draft.unchanged() || !model.open.editable());
        },
        draft.matrix,
        model.open.recordProperty());
    VBox body =
        Controls.column(
            new MatrixTable(
                draft, channel -> model.open.channels().panel().channel(channel).title(), leaks),
            stepper());
    leaks.stream().limit(MOST_LEAKS).forEach(leak -> body.getChildren().add(warning(leak)));
    ScrollPane scroller = Controls.scrolling(body);
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.AS_NEEDED);
    ToggleButton every = Choices.toggle("All pairs", allPairs);
    every.setDisable(draft.applied.channels().size() > MOST_FOR_ALL_PAIRS);
    VBox controls =
        Controls.column(
            Controls.row(
                Controls.label("Percent of each row's dye in each detector", "strong"),
                Controls.spacer(),
                every),
            Controls.grow(scroller),
            Controls.when(
                revert.disableProperty().not(),
                Controls.callout(
                    "A preview. The result stands until the matrix is applied.", Tone.CAUTION)),
            Controls.row(
                Controls.named(new MatrixSources(model, draft).menu(), "Load or save a matrix"),
                Controls.spacer(),
                revert,
                apply));
    controls.setPadding(new Insets(6, 8, 6, 8));
    return Controls.width(
        Controls.styled(controls, "small"),
        Math.clamp(84 + 45L * draft.applied.channels().size(), 380, 540));
  }

  /** Steps the coefficient in hand with the mouse. */
  private Node stepper() {
    var values = new SpinnerValueFactory.DoubleSpinnerValueFactory(-500, 500, 0, 0.5);
    Label name = Controls.label("");
    boolean[] showing = {false};
    model.follow(
        () -> {
          MatrixDraft.Coefficient at = draft.chosen.get();
          name.setText(title(at.dye()) + " into " + title(at.detector()));
          showing[0] = true;
          values.setValue(draft.percent(at));
          showing[0] = false;
        },
        draft.matrix,
        draft.chosen);
    values
        .valueProperty()
        .subscribe(
            (_, now) -> {
              if (!showing[0]) {
                draft.set(draft.chosen.get(), now);
              }
            });
    return Controls.row(
        name, Controls.width(Controls.named(new Spinner<>(values), "Spillover in percent"), 92));
  }

  private Node warning(Leak leak) {
    Button attempt =
        Controls.button(
            "Try the correction",
            () -> {
              int dye = draft.applied.channels().indexOf(leak.from().index());
              int detector = draft.applied.channels().indexOf(leak.into().index());
              draft
                  .place(leak)
                  .ifPresent(
                      at -> {
                        draft.chosen.set(at);
                        draft.set(
                            at,
                            100
                                * (leak.error()
                                    + (dye < 0 || detector < 0
                                        ? 0
                                        : draft.applied.matrix()[dye][detector])));
                      });
            });
    attempt.setMinWidth(USE_PREF_SIZE);
    attempt.setDisable(draft.place(leak).isEmpty());
    return Controls.row(
        Controls.grow(Controls.callout("In this tube, " + leak.words() + ".", Tone.CAUTION)),
        attempt);
  }

  private void confirm() {
    Spillover matrix = draft.matrix.get();
    String origin = draft.origin();
    String words =
        "The case is gated and screened again with this matrix. Drawn gates are kept, and other"
            + " corrections are set aside until you undo the change. The source file stays as it"
            + " is, and the change goes into the audit trail.";
    model
        .shell()
        .sheet("Apply the edited matrix", Controls.paragraph(words, "muted"))
        .action(
            "Screen again",
            () ->
                model
                    .workspace
                    .desk()
                    .rescreen(
                        model.open.record(),
                        recipe -> recipe.withMatrix(matrix, origin),
                        Optional.empty()))
        .show();
  }

  private String title(int place) {
    return model.open.channels().title(draft.matrix.get().channels().get(place));
  }
}
