package org.residua.app.ui.review;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.Verdict;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.EditWording;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationSummary;
import org.residua.fcs.FileWarning;

/** Beside the plots: the answer, what it rests on, and the next step. */
final class ResultPanel extends VBox {
  private final CaseModel model;
  private final CaseActions actions;
  private final VBox facts = Controls.styled(new VBox(), "section");
  private final HBox buttons = Controls.styled(Controls.row(), "actions");

  ResultPanel(CaseModel model, CaseActions actions) {
    this.model = model;
    this.actions = actions;
    getStyleClass().add("side-panel");
    ScrollPane told = Controls.scrolling(facts);
    PopulationPanel populations = Controls.grow(new PopulationPanel(model));
    // The result and its flags come first; the tree has the room that they leave.

    told.prefViewportHeightProperty().bind(facts.heightProperty());
    getChildren().addAll(told, populations, buttons);
    Controls.width(this, 324);
    model.follow(
        this::fill,
        model.open.analysisProperty(),
        model.open.recordProperty(),
        model.workspace.sessionProperty(),
        model.workspace.settingsProperty());
  }

  private void fill() {
    Analysis analysis = model.open.analysis();
    MrdResult result = analysis.result();
    List<Node> parts = new ArrayList<>(List.of(new Verdict(result)));
    parts.addAll(notes(analysis));
    List<Node> remedies = actions.remedies();
    if (!remedies.isEmpty()) {
      parts.add(Controls.styled(new FlowPane(8, 6, remedies.toArray(Node[]::new)), "small"));
    }
    // A count of 0 and a limit of detection would read as a negative where no search was made.
    if (result.hasDenominator() && result.category() != Category.NOT_EVALUABLE) {
      parts.add(counts(result));
    }
    for (PopulationSummary found : analysis.tree().summaries()) {
      if (found.role().abnormal()) {
        parts.add(
            section(found.name(), Controls.paragraph(found.phenotype().description(), "small")));
      }
    }

    int version = model.open.stored().template().number();
    String assay =
        model.open.stored().model().map(StoredModel::title).orElse("none approved for this panel");
    parts.add(
        Controls.paragraph(
            "Model: "
                + assay
                + (version == 0 ? "" : "; template " + version)
                + "\nFile: "
                + model.open.record().acquisition().fileName(),
            "caption"));
    facts.getChildren().setAll(parts);
    buttons.getChildren().setAll(actions.buttons());
  }

  private List<Label> notes(Analysis analysis) {
    CaseRecord record = model.open.record();
    MrdResult result = analysis.result();
    List<Label> notes = new ArrayList<>();
    record
        .mismatches()
        .forEach(
            text -> notes.add(Controls.callout("Mismatch: " + Advice.sentence(text), Tone.ALERT)));
    if (record.state().open() && !CaseWords.toAcquire(result).isEmpty()) {
      notes.add(
          Controls.callout(
              CaseWords.toAcquire(result)
                  + " A file with the same accession and panel joins this case.",
              Tone.INFO));
    }
    if (!record.note().isEmpty()) {
      notes.add(
          Controls.callout(Words.capital(record.state() + ": ") + record.note(), Tone.CAUTION));
    }
    if (!record.amendment().isEmpty()) {
      notes.add(Controls.callout("Amended: " + record.amendment(), Tone.INFO));
    }
    if (!analysis.corrections().isEmpty()) {
      MrdResult automatic = analysis.automatic().result();
      notes.add(
          Controls.callout(
              "Changed by hand in %s%s. Automatic result: %s (%s)."
                  .formatted(
                      Words.count(analysis.corrections().size(), "step"),
                      result.overridden() ? " (" + result.overrideReason() + ")" : "",
                      CaseWords.result(automatic).replace("  ", ", "),
                      Words.count(automatic.cllCells(), "CLL cell")),
              Tone.INFO));
    }
    for (Population gate : analysis.tree().populations()) {
      if (gate.basis() == Population.Basis.DRAWN && gate.role() != PopulationRole.NONE) {
        notes.add(
            Controls.paragraph(
                "The gate %s counts as %s.".formatted(gate.name(), EditWording.of(gate.role())),
                "small"));
      }
    }
    for (FileWarning warning : analysis.screening().sample().table().warnings()) {
      if (warning.kind().serious()) {
        notes.add(Controls.callout(warning.message(), Tone.CAUTION));
      }
    }
    String told = ResultWording.detail(result);
    for (Flag flag : result.flags()) {
      if (!told.contains(flag.message())) {
        notes.add(
            Controls.callout(
                flag.message(),
                flag.kind().effect() == Flag.Effect.NOTE ? Tone.NEUTRAL : Tone.CAUTION));
      }
    }
    return notes;
  }

  private static Node counts(MrdResult result) {
    GridPane tiles = new GridPane(12, 8);
    tiles.addRow(
        0,
        tile("CLL cells", ResultWording.count(result.cllCells())),
        tile("Leukocytes", ResultWording.count(result.leukocytes())));
    tiles.addRow(
        0, tile("LOD", ResultWording.lod(result)), tile("LLOQ", ResultWording.lloq(result)));
    return tiles;
  }

  private static Node tile(String name, String value) {
    VBox tile = new VBox(1, Controls.label(name, "caption"), Controls.label(value, "strong"));
    GridPane.setHgrow(tile, Priority.ALWAYS);
    return tile;
  }

  private static Node section(String title, Node content) {
    return new VBox(4, new Separator(), Controls.paragraph(title, "strong"), content);
  }
}
