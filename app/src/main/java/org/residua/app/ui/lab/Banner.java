package org.residua.app.ui.lab;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;

/** Whose sample this is, in the same place on every screen that shows a case. */
public final class Banner extends HBox {
  public Banner(Workspace workspace, CaseInHand open) {
    CaseRecord record = open.record();
    Identity identity = record.identity();
    String born = CaseWords.fact(identity, Field.BORN);
    String identifiers = Words.joined(identity.patientId(), born.isEmpty() ? "" : "born " + born);
    VBox patient =
        new VBox(
            1,
            Tables.tipped(CaseWords.patient(record), "heading"),
            Tables.tipped(identifiers.isEmpty() ? "No patient identifiers" : identifiers, "muted"));
    patient.setMaxWidth(340);
    patient.setMinWidth(Math.min(240, 6.5 * identifiers.length()));
    patient.setAlignment(Pos.CENTER_LEFT);
    Button edit =
        Controls.iconButton(
            "Edit patient and sample", Feather.EDIT, () -> IdentitySheet.show(workspace, open));
    edit.setDisable(!open.editable());
    String prior =
        open.prior()
            .map(
                last ->
                    Words.joined(
                        CaseWords.result(last.result().orElseThrow()), CaseWords.sample(last)))
            .orElse("");
    HBox state = Controls.row(CaseWords.stateChip(record));
    if (record.acquisition().simulated()) {
      state.getChildren().addFirst(Controls.chip("Simulated data", Tone.CAUTION));
    }
    state.getChildren().addAll(0, TubeControls.of(workspace, open));
    state.setMinWidth(USE_PREF_SIZE);
    setSpacing(20);
    setAlignment(Pos.CENTER_LEFT);
    getStyleClass().add("page-header");
    getChildren().add(Controls.row(patient, edit));
    for (Field field : List.of(Field.ACCESSION, Field.SPECIMEN, Field.COLLECTED)) {
      VBox fact = fact(field.label(), CaseWords.fact(identity, field), 200);
      fact.setMinWidth(USE_PREF_SIZE);
      getChildren().add(fact);
    }
    getChildren()
        .addAll(
            fact("Therapy", identity.get(Field.THERAPY), 260),
            fact("Prior result", prior, 480),
            Controls.spacer(),
            state);
  }

  private static VBox fact(String name, String value, double mostWidth) {
    Label caption = Controls.label(name, "caption");
    caption.setMinWidth(USE_PREF_SIZE);
    Label words = Tables.tipped(value.isEmpty() ? "–" : value);
    words.setMaxWidth(mostWidth);
    VBox fact = new VBox(2, caption, words);
    fact.setAlignment(Pos.CENTER_LEFT);
    return fact;
  }
}
