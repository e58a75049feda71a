package org.residua.app.ui.admin;

import java.util.Locale;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.upkeep.Verification;
import org.residua.app.ui.lab.AuditTable;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;

/** The newest entries of the audit trail, with its check and its export. */
final class AuditPane extends VBox {
  private static final int SHOWN = 2_000;

  private final Workspace workspace;
  private final ObservableList<AuditEntry> entries = FXCollections.observableArrayList();
  private final VBox verdict = new VBox();

  AuditPane(Workspace workspace) {
    super(8);
    this.workspace = workspace;
    TextField search = Controls.search("Filter the entries");
    var matching = entries.filtered(_ -> true);
    search
        .textProperty()
        .subscribe(
            text ->
                matching.setPredicate(
                    entry ->
                        String.join(" ", entry.actor(), entry.action(), entry.detail())
                            .toLowerCase(Locale.ROOT)
                            .contains(text.strip().toLowerCase(Locale.ROOT))));
    getStyleClass().add("panel");
    getChildren()
        .addAll(
            Controls.row(
                search,
                Controls.label("The newest 2,000 entries. The export holds them all.", "muted"),
                Controls.spacer(),
                Controls.button("Export CSV…", Feather.DOWNLOAD, this::export),
                Controls.primary("Verify", Feather.SHIELD, this::verify)),
            verdict,
            Controls.grow(AuditTable.of(matching)));
  }

  void load() {
    workspace
        .shell()
        .tasks()
        .quick(
            "Reading the audit trail",
            _ -> workspace.lab().auditing().latest(SHOWN),
            entries::setAll);
  }

  private void verify() {
    verdict.getChildren().clear();
    workspace
        .shell()
        .tasks()
        .run("Verifying the lab", workspace.lab().auditing()::verify, this::report)
        .harmless();
  }

  private void report(Verification check) {
    String checked =
        Words.count(check.entries(), "audit row")
            + " and "
            + Words.count(check.files(), "stored file");
    String problems =
        check.problems().stream().limit(5).map(Advice::sentence).collect(Collectors.joining("\n"));
    verdict
        .getChildren()
        .setAll(
            check.intact()
                ? Controls.callout("Intact: " + checked + " are as they were written.", Tone.GOOD)
                : Controls.callout(
                    "Found %s. Stop signing, and restore the lab from a backup.\n%s"
                        .formatted(Words.count(check.problems().size(), "problem"), problems),
                    Tone.ALERT));
  }

  private void export() {
    workspace.export("Export the audit trail", "audit.csv", workspace.lab().exports()::audit);
  }
}
