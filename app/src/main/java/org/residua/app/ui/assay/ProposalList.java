package org.residua.app.ui.assay;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.assay.Proposal;

/** The files of a set-up, each with what Residua sees in it and a choice of its part. */
final class ProposalList extends VBox {
  private final Workspace workspace;
  private final ObservableList<Proposal> proposals;

  ProposalList(Workspace workspace, ObservableList<Proposal> proposals) {
    super(10);
    this.workspace = workspace;
    this.proposals = proposals;
    setPadding(new Insets(0, 10, 0, 0));
    proposals.subscribe(() -> getChildren().setAll(proposals.stream().map(this::row).toList()));
  }

  private Node row(Proposal proposal) {
    String file = proposal.tube().acquisition().fileName();
    List<TrainingSet.Part> parts =
        Stream.of(TrainingSet.Part.values())
            .filter(part -> part != TrainingSet.Part.SIGNED_NEGATIVE || proposal.signed())
            .toList();
    ObjectProperty<TrainingSet.Part> part = new SimpleObjectProperty<>(proposal.part());
    ComboBox<TrainingSet.Part> menu =
        Controls.named(Choices.menu(part, parts, TrainingSet.Part::title), "Use of " + file);
    menu.valueProperty()
        .subscribe(
            (_, now) ->
                Platform.runLater(
                    () ->
                        proposals.replaceAll(each -> each.equals(proposal) ? each.as(now) : each)));
    VBox words =
        new VBox(
            2,
            Tables.tipped(CaseChooser.name(proposal.tube()), "strong"),
            Controls.paragraph(proposal.seen(), "caption"));
    words.setMinWidth(0);
    List<String> doubts = proposal.doubts(proposals);
    if (!doubts.isEmpty()) {
      words.getChildren().add(Controls.callout(String.join(" ", doubts), Tone.CAUTION));
    }
    return Controls.row(
        Controls.grow(words),
        Controls.width(menu, 160),
        Controls.named(
            Controls.button("Open", () -> workspace.review(proposal.tube())), "Open " + file));
  }
}
