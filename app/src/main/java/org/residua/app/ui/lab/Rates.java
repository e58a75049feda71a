package org.residua.app.ui.lab;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.residua.app.report.Accuracy;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.engine.metric.Confusion;
import org.residua.engine.result.ResultWording;

/** TPR, TNR and MCC as large figures, and the confusion matrix behind them. */
public final class Rates {
  private Rates() {}

  public static Node figures(Confusion table) {
    HBox figures =
        new HBox(
            28,
            figure("TPR (sensitivity)", table.tpr()),
            figure("TNR (specificity)", table.tnr()),
            figure(
                "MCC", table.positives() == 0 && table.called() == 0 ? Double.NaN : table.mcc()));
    figures.setMinWidth(Region.USE_PREF_SIZE);
    return figures;
  }

  /** The rows are what the reference says, under the given name; the columns are the calls. */
  public static Node matrix(Confusion table, String reference, String positive) {
    GridPane grid = Controls.styled(new GridPane(3, 3), "confusion");
    grid.addRow(0, new Label(), heading("Called " + positive), heading("Called other"));
    grid.addRow(
        1,
        heading(reference + ": " + positive),
        cell(table.truePositives(), true),
        cell(table.falseNegatives(), false));
    grid.addRow(
        2,
        heading(reference + ": other"),
        cell(table.falsePositives(), false),
        cell(table.trueNegatives(), true));
    return grid;
  }

  private static Node figure(String name, double value) {
    return new VBox(
        Controls.label(name, "caption"), Controls.label(Accuracy.rate(value), "figure"));
  }

  private static Node heading(String text) {
    return Controls.label(text, "caption", "confusion-heading");
  }

  private static Node cell(long count, boolean agrees) {
    Tone tone = agrees ? Tone.INFO : count == 0 ? Tone.NEUTRAL : Tone.CAUTION;
    return Controls.label(ResultWording.count(count), "confusion-cell", "strong", tone.style());
  }
}
