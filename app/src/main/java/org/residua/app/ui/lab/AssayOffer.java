package org.residua.app.ui.lab;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.assay.AssaySetUp;

/** Offers to set an assay up from the very files that have none. */
public final class AssayOffer extends HBox {
  private record Offer(int cases, Optional<StoredModel> draft) {}

  private final Workspace workspace;
  private final Latest reader;
  private final Label words = Controls.callout("", Tone.INFO);
  private final Button go;

  public AssayOffer(Workspace workspace) {
    super(8);
    this.workspace = workspace;
    reader = workspace.shell().tasks().latest("Looking for files without an assay");
    go = Controls.primary("", Feather.SLIDERS, workspace.routes()::newAssay);
    setAlignment(Pos.CENTER_LEFT);
    setPadding(new Insets(0, 0, 10, 0));
    getChildren().addAll(Controls.grow(words), go);
    Controls.when(words.textProperty().isNotEmpty(), this);
    sceneProperty().subscribe((_, _) -> load());
    workspace.whileShowing(this, this::load);
    go.disableProperty().bind(workspace.intake().screening());
  }

  private void load() {
    if (getScene() != null) {
      AssaySetUp setUp = new AssaySetUp(workspace.lab());
      reader.poll(
          _ -> {
            List<CaseRecord> cases = setUp.withoutAssay();
            return new Offer(
                cases.size(), cases.isEmpty() ? Optional.empty() : setUp.draftFrom(cases));
          },
          this::show);
    }
  }

  private void show(Offer offer) {
    go.setText(
        offer.draft().isPresent() ? "Go to the draft" : "Set up the assay from these files…");
    words.setText(
        offer.cases() == 0
            ? ""
            : offer
                .draft()
                .map(
                    draft ->
                        draft.title()
                            + " waits to be approved. Until then its panel's files get no result.")
                .orElse(
                    "No assay is set up for the panel of "
                        + Words.count(offer.cases(), "file")
                        + ", so there is no result to give yet."));
  }
}
