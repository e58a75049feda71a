package org.residua.app.ui.lab;

import java.util.function.Function;
import javafx.scene.control.TextField;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;

/** Asks why, before a step that the audit trail records with its reason. */
public final class ReasonSheet {
  private ReasonSheet() {}

  /** The function turns the reason into the work to do, on the FX thread. */
  public static <T> void ask(
      Shell shell, String title, String advice, String button, Function<String, Work<T>> step) {
    TextField reason = new TextField();
    shell
        .sheet(title, Controls.paragraph(advice, "muted"), new Form().field("Reason", reason))
        .readyWhen(reason.textProperty().map(text -> !text.isBlank()))
        .submit(button, () -> step.apply(reason.getText()), _ -> {})
        .show();
  }
}
