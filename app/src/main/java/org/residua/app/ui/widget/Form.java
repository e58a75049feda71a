package org.residua.app.ui.widget;

import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;

/** Fields or facts, each beside its label. */
public final class Form extends GridPane {
  public Form() {
    setHgap(14);
    setVgap(8);
    ColumnConstraints labels = new ColumnConstraints();
    labels.setMinWidth(USE_PREF_SIZE);
    ColumnConstraints fields = new ColumnConstraints();
    fields.setHgrow(Priority.ALWAYS);
    getColumnConstraints().addAll(labels, fields);
  }

  /** Adds a row, and names the field for screen readers. */
  public Form field(String name, Node field) {
    Label label = Controls.label(name, "muted");
    label.setLabelFor(field);
    if (!(field instanceof Pane)) {
      field.setAccessibleText(name);
    }
    if (field instanceof ComboBoxBase<?> menu) {
      menu.setMaxWidth(Double.MAX_VALUE);
    }
    addRow(getRowCount(), label, field);
    return this;
  }

  /** Adds a row of plain text. */
  public Form fact(String name, String value) {
    Label label = Controls.label(name, "muted");
    setValignment(label, VPos.TOP);
    setVgap(4);
    addRow(getRowCount(), label, Controls.paragraph(value));
    return this;
  }
}
