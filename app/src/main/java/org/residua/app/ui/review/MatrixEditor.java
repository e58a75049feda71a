package org.residua.app.ui.review;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Channels;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tone;
import org.residua.engine.scale.Compensation;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

/** One row of a spillover matrix at a time, in percent, beside the plots that it shapes. */
final class MatrixEditor extends BorderPane {
  private final CaseModel model;
  private final Spillover applied;
  private final ObjectProperty<Spillover> edited;
  private final ObjectProperty<Integer> dye = new SimpleObjectProperty<>(0);
  private final VBox fields = new VBox();

  MatrixEditor(CaseModel model, EventTable raw, Spillover applied) {
    this.model = model;
    this.applied = applied;
    edited = new SimpleObjectProperty<>(applied);
    PlotGrid grid = new PlotGrid(model.shell(), model.selection);
    Latest compensator = model.shell().tasks().latest("Compensating");
    model.followPlots(
        plots -> {
          Spillover matrix = edited.get();
          int source = matrix.channels().get(dye.get());
          Scope scope = model.narrowed(Scope.LEUKOCYTES);
          compensator.submit(
              _ -> {
                EventTable table = Compensation.apply(raw.toBuilder().spillover(matrix).build());
                Channels channels =
                    new Channels(table, plots.channels().panel()).onAxesOf(plots.channels());
                CasePlots live = new CasePlots(channels, plots.layers());
                return matrix.channels().parallelStream()
                    .filter(detector -> detector != source)
                    .map(detector -> live.scatter(new Pair(source, detector, scope)))
                    .toList();
              },
              grid::show);
        },
        edited,
        dye);
    dye.subscribe(_ -> fill());
    setCenter(grid);
    setLeft(controls());
  }

  private Node controls() {
    List<Integer> rows = IntStream.range(0, applied.channels().size()).boxed().toList();
    ComboBox<Integer> source = Controls.named(Choices.menu(dye, rows, this::title), "Dye");
    source.setMaxWidth(Double.MAX_VALUE);
    Button revert =
        Controls.button(
            "Revert",
            () -> {
              edited.set(applied);
              fill();
            });
    Button apply =
        Controls.styled(Controls.button("Apply and screen…", this::confirm), Styles.ACCENT);
    model.follow(
        () -> {
          boolean same = Arrays.deepEquals(edited.get().matrix(), applied.matrix());
          revert.setDisable(same);
          apply.setDisable(same || !model.open.editable());
        },
        edited,
        model.open.recordProperty());
    VBox controls =
        Controls.column(
            Controls.label("Spillover, in percent, of", "strong"),
            source,
            Controls.grow(Controls.scrolling(fields)),
            Controls.when(
                revert.disableProperty().not(),
                Controls.callout(
                    "A preview. The result stands until the matrix is applied.", Tone.CAUTION)),
            Controls.row(revert, apply));
    controls.setPadding(new Insets(6, 8, 6, 8));
    return Controls.width(Controls.styled(controls, "small"), 262);
  }

  private void fill() {
    int row = dye.get();
    Form form = new Form();
    form.setVgap(4);
    for (int column = 0; column < applied.channels().size(); column++) {
      if (column != row) {
        form.field(title(column), spinner(row, column));
      }
    }
    fields.getChildren().setAll(List.of(form));
  }

  private Spinner<Double> spinner(int row, int column) {
    double percent = 100 * edited.get().matrix()[row][column];
    var values = new SpinnerValueFactory.DoubleSpinnerValueFactory(-500, 500, percent, 0.5);
    values.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(Double value) {
            return String.format(Locale.ROOT, "%.2f", value);
          }

          @Override
          public Double fromString(String text) {
            String typed = text.strip().replace(',', '.');
            boolean changed =
                typed.matches("-?\\d{0,3}\\.?\\d+") && !typed.equals(toString(values.getValue()));
            return changed ? Double.valueOf(typed) : values.getValue();
          }
        });
    Spinner<Double> spinner = new Spinner<>(values);
    spinner.setEditable(true);
    spinner.setMaxWidth(92);
    GridPane.setHalignment(spinner, HPos.RIGHT);
    values
        .valueProperty()
        .subscribe(
            (_, now) -> {
              double[][] matrix =
                  Stream.of(edited.get().matrix()).map(double[]::clone).toArray(double[][]::new);
              matrix[row][column] = now / 100;
              edited.set(new Spillover(applied.channels(), matrix));
            });
    return spinner;
  }

  private void confirm() {
    Spillover matrix = edited.get();
    String words =
        "The case is gated and screened again with this matrix, and any corrections are set aside."
            + " The source file stays as it is, and the change goes into the audit trail.";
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
                        model.open.record(), recipe -> recipe.withMatrix(matrix), Optional.empty()))
        .show();
  }

  private String title(int place) {
    return model.open.channels().title(applied.channels().get(place));
  }
}
