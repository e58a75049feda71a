package org.residua.app.ui.sign;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.report.ReportContent;
import org.residua.app.ui.lab.Banner;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.CaseSteps;
import org.residua.app.ui.lab.Verdict;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.Exports;
import org.residua.app.workflow.lab.OpenSpecimen;
import org.residua.app.workflow.lab.Reports;

/** A specimen's report or tubes, beside what is needed to sign it, or its signed versions. */
final class SignView extends BorderPane {
  private final Workspace workspace;
  private final CaseInHand open;
  private final CaseSteps steps;
  private final Editing editing;
  private final PdfView pdf;
  private final TubesView tubes;
  private final SigningPanel panel;
  private final Latest versions;
  private final BorderPane sheet = new BorderPane();
  private final VBox facts = Controls.styled(new VBox(), "section");
  private final VBox actions = Controls.styled(new VBox(8), "actions");
  private final ObjectProperty<Boolean> sideBySide = new SimpleObjectProperty<>(false);

  /** What the tubes on show were drawn from; typing leaves it as it is. */
  private ReportContent.@Nullable Subject drawn;

  private @Nullable SignedReport version;

  private record Version(SignedReport report, SignedRecord frozen) {}

  SignView(Workspace workspace, CaseInHand open) {
    this.workspace = workspace;
    this.open = open;
    steps = new CaseSteps(workspace, open);
    pdf = new PdfView(workspace.shell());
    editing = new Editing(workspace, open, failure -> pdf.explain(failure, this::refresh));
    tubes = new TubesView(workspace, editing);
    panel = new SigningPanel(workspace, open, editing, pdf.ready());
    versions = workspace.shell().tasks().latest("Reading the signed versions");
    sheet.setMinSize(0, 0);
    setCenter(sheet);
    setRight(
        Controls.width(
            Controls.styled(
                new VBox(Controls.grow(Controls.scrolling(facts)), actions), "side-panel"),
            384));
    setMinSize(0, 0);
    editing.shown().subscribe((_, shown) -> preview(shown));
    sideBySide.subscribe(beside -> sheet.setCenter(beside ? tubes : pdf));
    open.recordProperty().subscribe((_, _) -> refresh());
    // A case that opens while this screen is in front gets no other call to refresh.
    Platform.runLater(
        () -> {
          if (getTop() == null) {
            refresh();
          }
        });
  }

  /** A report is printed only while someone is looking at it. */
  void refresh() {
    if (getScene() == null) {
      return;
    }
    setTop(new Banner(workspace, open));
    versions.discard();
    pdf.clear();
    version = null;
    facts.getChildren().clear();
    actions.getChildren().clear();
    boolean several =
        open.record().membership().tubes() > 1 && open.record().state() != CaseState.VOIDED;
    sideBySide.set(sideBySide.get() && several);
    sheet.setTop(toolbar(several));
    if (open.record().state().open()) {
      offerSigning();
    } else {
      offerSigned();
    }
    if (open.record().state().open() || several) {
      editing.read();
    }
  }

  /** Catches up with a change to the lab, which may be to another tube or to the phrases. */
  void follow() {
    if (open.record().state().open() && !panel.signing()) {
      editing.follow();
      panel.readPhrases();
    }
  }

  /** Prints the signed version on show, or else a preliminary report. */
  void print() {
    SignedReport signed = version;
    if (signed != null) {
      PrintSheet.show(
          workspace,
          open.record(),
          signed.version(),
          _ -> workspace.lab().index().signedPdf(signed));
    } else if (open.record().state().open()) {
      editing
          .now()
          .ifPresent(
              seen ->
                  PrintSheet.show(
                      workspace,
                      open.record(),
                      0,
                      _ -> workspace.lab().reports().preliminary(seen)));
    }
  }

  /** Saves the signed version on show, or else a preliminary report. */
  void export() {
    SignedReport signed = version;
    if (signed == null) {
      steps.exportPdf();
    } else {
      workspace.export(
          "Export the report",
          Exports.pdfName(open.record(), signed.version()),
          (session, file) -> workspace.lab().exports().pdf(session, signed, file));
    }
  }

  private Node toolbar(boolean several) {
    HBox bar = Controls.row(Controls.spacer());
    bar.setPadding(new Insets(6, 12, 6, 12));
    if (several) {
      String name = open.record().membership().tubes() + " tubes";
      bar.getChildren()
          .addFirst(
              Choices.segments(
                  sideBySide,
                  List.of(false, true),
                  beside -> beside ? name + " side by side" : "Report"));
    }
    if (open.record().state().open() && (has(Role.REVIEWER) || has(Role.ADMINISTRATOR))) {
      bar.getChildren()
          .add(
              Controls.button(
                  "Template…",
                  Feather.LAYOUT,
                  () ->
                      editing
                          .now()
                          .ifPresent(seen -> TemplateSheet.show(workspace, seen, editing::read))));
    }
    if (open.record().state() != CaseState.VOIDED) {
      bar.getChildren().add(Controls.button("Print…", Feather.PRINTER, this::print));
    }
    return bar;
  }

  private void offerSigning() {
    facts.getChildren().addAll(panel.facts());
    Button back = Controls.button("Return…", Feather.CORNER_UP_LEFT, steps::sendBack);
    back.setDisable(open.record().state() != CaseState.SUBMITTED || !has(Role.REVIEWER));
    actions.getChildren().addAll(panel.pen());
    actions
        .getChildren()
        .add(halves(back, Controls.button("Export PDF", Feather.DOWNLOAD, this::export)));
    panel.readPhrases();
    panel.focusPassword();
  }

  private void preview(Optional<OpenSpecimen> shown) {
    Session session = workspace.session();
    Reports reports = workspace.lab().reports();
    boolean reviewer = has(Role.REVIEWER);
    shown
        .filter(seen -> seen.record().tubes().size() > 1 && !seen.subject().equals(drawn))
        .ifPresent(
            seen -> {
              drawn = seen.subject();
              tubes.show(seen);
            });
    if (open.record().state().open()) {
      shown.ifPresentOrElse(
          seen ->
              pdf.show(_ -> reviewer ? reports.preview(session, seen) : reports.preliminary(seen)),
          pdf::clear);
    }
  }

  private void offerSigned() {
    CaseRecord record = open.record();
    Button amend = Controls.button("Amend…", Feather.EDIT, steps::amend);
    amend.setDisable(record.state() != CaseState.SIGNED || !has(Role.REVIEWER));
    Button export = Controls.primary("Export PDF", Feather.DOWNLOAD, this::export);
    export.setMaxWidth(Double.MAX_VALUE);
    actions
        .getChildren()
        .addAll(
            export, halves(amend, Controls.button("Export HL7…", Feather.SHARE, steps::exportHl7)));
    versions.submit(
        _ ->
            workspace.lab().index().signedReports(record.id()).stream()
                .map(each -> new Version(each, workspace.lab().index().signedRecord(each)))
                .toList(),
        this::listVersions);
  }

  private void listVersions(List<Version> all) {
    if (all.isEmpty()) {
      sheet.setCenter(
          Pages.empty(Feather.SLASH, "No report", "This case was voided before it was signed."));
      actions.getChildren().clear();
      return;
    }
    var chosen = new SimpleObjectProperty<>(all.getLast());
    StackPane verdict = new StackPane();
    boolean voided = open.record().state() == CaseState.VOIDED;
    Label signed = Controls.callout("", voided ? Tone.CAUTION : Tone.GOOD);
    chosen.subscribe(
        shown -> {
          SignedReport report = shown.report();
          version = report;
          String fate =
              voided
                  ? " It has been withdrawn."
                  : shown.equals(all.getLast()) ? "" : " A later version supersedes it.";
          signed.setText(
              "Signed by %s on %s.%s"
                  .formatted(shown.frozen().signerName(), Words.moment(report.signed()), fate));
          verdict.getChildren().setAll(List.of(new Verdict(shown.frozen().analysis().current())));
          pdf.clear();
          pdf.show(_ -> workspace.lab().index().signedPdf(report));
        });
    facts
        .getChildren()
        .addAll(
            verdict,
            signed,
            new Form()
                .field(
                    "Showing",
                    Choices.menu(chosen, all, each -> "Version " + each.report().version())));
  }

  private boolean has(Role role) {
    return workspace.session().user().has(role);
  }

  private static Node halves(Button left, Button right) {
    left.setMaxWidth(Double.MAX_VALUE);
    right.setMaxWidth(Double.MAX_VALUE);
    return Controls.row(Controls.grow(left), Controls.grow(right));
  }
}
