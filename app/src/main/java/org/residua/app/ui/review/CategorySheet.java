package org.residua.app.ui.review;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tone;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** Overrides the category, for a reason. Those that the counts forbid say why. */
final class CategorySheet {
  private CategorySheet() {}

  static void show(Shell shell, CaseInHand open) {
    MrdResult result = open.analysis().result();
    var category = new SimpleObjectProperty<>(result.category());
    TextField reason = new TextField();
    Label objection = Controls.callout("", Tone.CAUTION);
    objection.textProperty().bind(category.map(wanted -> result.objectionTo(wanted).orElse("")));
    Form form =
        new Form()
            .field(
                "Category",
                Choices.menu(category, List.of(Category.values()), ResultWording::title))
            .field("Reason", reason);
    shell
        .sheet(
            "Change the category",
            Controls.paragraph(
                "The report gives the reason, and the automatic result beside yours. Correct the"
                    + " cells first: a later correction sets the category by the counts again.",
                "muted"),
            form,
            Controls.when(objection.textProperty().isNotEmpty(), objection))
        .readyWhen(
            Bindings.createBooleanBinding(
                () ->
                    objection.getText().isEmpty()
                        && !reason.getText().isBlank()
                        && category.get() != result.category(),
                category,
                objection.textProperty(),
                reason.textProperty()))
        .action(
            "Change category",
            () -> open.edit(new Edit.SetCategory(category.get(), reason.getText())))
        .show();
  }
}
