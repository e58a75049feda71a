package org.residua.app.ui.lab;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.staff.Role;
import org.residua.app.ui.shell.Sheet;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.Spellings;
import org.residua.app.workflow.office.CaseFlow;

/** Says or corrects whose sample a case is. */
public final class IdentitySheet {
  private final Map<Field, StringProperty> facts = new EnumMap<>(Field.class);
  private final Form form = new Form();

  private IdentitySheet(Identity identity) {
    for (Field field : Field.values()) {
      StringProperty fact = new SimpleStringProperty(identity.get(field));
      facts.put(field, fact);
      form.field(field.label(), editor(field, fact));
    }
  }

  public static void show(Workspace workspace, CaseInHand open) {
    if (!open.editable()) {
      return;
    }
    IdentitySheet sheet = new IdentitySheet(open.record().identity());
    TextField reason = new TextField();
    reason.setPromptText("Needed only to change what was already there");
    sheet.form.field("Reason", reason);
    CheckBox alone = new CheckBox("Only this tube is mislabelled");
    int tubes = open.record().membership().tubes();
    if (tubes > 1) {
      sheet.form.field("Sample of " + tubes + " tubes", alone);
    }
    Dates.Order order = Dates.Order.of(workspace.settings());
    CaseFlow flow = workspace.lab().flow();
    Sheet dialog =
        workspace.shell().sheet("Patient and sample", Controls.scrolling(sheet.form)).width(560);
    if (workspace.session().user().has(Role.REVIEWER)) {
      dialog.extra(
          Controls.button(
              "Merge with another patient…",
              () -> {
                dialog.close();
                MergeSheet.show(workspace, open);
              }));
    }
    dialog
        .submit(
            "Save details",
            () -> {
              Map<Field, String> typed = new EnumMap<>(Field.class);
              sheet.facts.forEach((field, fact) -> typed.put(field, fact.get()));
              String why = reason.getText();
              boolean oneTube = alone.isSelected();
              return open.step(
                  (session, seen) -> {
                    Identity wanted = Spellings.typedOver(seen.identity(), typed, order);
                    return oneTube
                        ? flow.correctTube(session, seen, wanted, why)
                        : flow.correct(session, seen, wanted, why);
                  });
            },
            _ -> {})
        .show();
  }

  private static Node editor(Field field, StringProperty fact) {
    return switch (field) {
      case SPECIMEN ->
          Choices.menu(
              fact,
              Stream.of(Specimen.values()).map(Specimen::name).toList(),
              name -> name.isEmpty() ? "" : Specimen.valueOf(name).title());
      case PURPOSE -> {
        fact.set(fact.get().isEmpty() ? Purpose.FOLLOW_UP.name() : fact.get());
        yield Choices.menu(
            fact,
            Stream.of(Purpose.values()).map(Purpose::name).toList(),
            name -> Purpose.valueOf(name).title());
      }
      default -> {
        TextField text = new TextField();
        text.textProperty().bindBidirectional(fact);
        text.setPromptText(
            switch (field) {
              case PATIENT_NAME -> "Family name, given name";
              case WHITE_COUNT -> "In 10⁹/L, such as 6.2";
              default -> field.isDate() ? "YYYY-MM-DD" : "";
            });
        yield text;
      }
    };
  }
}
