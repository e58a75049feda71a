package org.residua.app.ui.sign;

import java.util.EnumSet;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.CaseState;
import org.residua.app.records.Field;
import org.residua.app.records.Identity;
import org.residua.app.records.Refusal;
import org.residua.app.records.Role;
import org.residua.app.records.Session;
import org.residua.app.records.SignedReport;
import org.residua.app.ui.account.UserSheets;
import org.residua.app.ui.lab.Banner;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.CaseSteps;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.IdentitySheet;
import org.residua.app.ui.lab.Verdict;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.OpenCase;
import org.residua.app.workflow.lab.Reports;

/** One case's report beside what is needed to sign it, or beside its signed versions. */
final class SignView extends BorderPane {
  private static final String SIGN = "Sign and open next";

  private final Workspace workspace;
  private final CaseInHand open;
  private final CaseSteps steps;
  private final PdfView pdf;
  private final Latest checker;
  private final VBox facts = Controls.styled(new VBox(), "section");
  private final VBox actions = Controls.styled(new VBox(8), "actions");
  private final TextArea comment = new TextArea();
  private final PasswordField password = new PasswordField();
  private final VBox obstacles = new VBox(6);
  private final Label problem = Controls.callout("", Tone.ALERT);
  private final BooleanProperty clear = new SimpleBooleanProperty();
  private final BooleanProperty signing = new SimpleBooleanProperty();

  /** The case as the preview shows it. No other may be signed. */
  private CaseRecord previewed;

  private final Button sign = Controls.primary(SIGN, Feather.EDIT_3, this::sign);

  SignView(Workspace workspace, CaseInHand open) {
    this.workspace = workspace;
    this.open = open;
    steps = new CaseSteps(workspace, open);
    previewed = open.record();
    pdf = new PdfView(workspace.shell());
    checker = workspace.shell().tasks().latest("Checking the case");
    comment.setWrapText(true);
    comment.setPrefRowCount(3);
    comment.setPromptText("Comment, printed on the report");
    comment.setAccessibleText("Comment");
    comment.textProperty().subscribe((_, _) -> preview());
    comment.disableProperty().bind(signing);
    comment.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.TAB) {
            password.requestFocus();
            key.consume();
          }
        });
    password.setPromptText("Your password");
    password.setAccessibleText("Password");
    password.setOnAction(_ -> sign.fire());
    sign.setMaxWidth(Double.MAX_VALUE);
    sign.textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    signing.get()
                        ? "Signing…"
                        : pdf.ready().getValue() ? SIGN : "Preparing the report…",
                signing,
                pdf.ready()));
    sign.setAccessibleText(SIGN);
    sign.disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> !clear.get() || signing.get() || !pdf.ready().getValue(),
                clear,
                signing,
                pdf.ready()));
    Controls.when(problem.textProperty().isNotEmpty(), problem);
    setCenter(pdf);
    setRight(
        Controls.width(
            Controls.styled(
                new VBox(Controls.grow(Controls.scrolling(facts)), actions), "side-panel"),
            324));
    setMinSize(0, 0);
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
    password.clear();
    checker.discard();
    pdf.clear();
    facts.getChildren().setAll(List.of(new Verdict(open.analysis().result())));
    actions.getChildren().clear();
    if (open.record().state().open()) {
      offerSigning();
    } else {
      offerSigned();
    }
  }

  private void offerSigning() {
    facts.getChildren().add(obstacles);
    Button back = Controls.button("Return…", Feather.CORNER_UP_LEFT, steps::sendBack);
    back.setDisable(open.record().state() != CaseState.SUBMITTED || !reviewer());
    if (reviewer()) {
      String name = workspace.session().user().name();
      facts.getChildren().add(comment);
      actions
          .getChildren()
          .addAll(
              problem,
              Controls.paragraph("Enter your password to sign as " + name + ".", "caption"),
              password,
              sign);
      password.requestFocus();
    }
    actions
        .getChildren()
        .add(halves(back, Controls.button("Export PDF", Feather.DOWNLOAD, steps::exportPdf)));
    preview();
  }

  private void offerSigned() {
    long id = open.record().id();
    Button amend = Controls.button("Amend…", Feather.EDIT, steps::amend);
    amend.setDisable(open.record().state() != CaseState.SIGNED || !reviewer());
    Button export = Controls.primary("Export PDF", Feather.DOWNLOAD, steps::exportPdf);
    export.setMaxWidth(Double.MAX_VALUE);
    actions
        .getChildren()
        .addAll(
            export, halves(amend, Controls.button("Export HL7…", Feather.SHARE, steps::exportHl7)));
    checker.submit(_ -> workspace.lab().index().signedReports(id), this::listVersions);
  }

  private void listVersions(List<SignedReport> versions) {
    if (versions.isEmpty()) {
      setCenter(
          Pages.empty(Feather.SLASH, "No report", "This case was voided before it was signed."));
      actions.getChildren().clear();
      return;
    }
    var version = new SimpleObjectProperty<>(versions.getLast());
    Label signed = Controls.callout("", Tone.GOOD);
    version.subscribe(
        report -> {
          String superseded =
              report.equals(versions.getLast()) ? "" : " A later version supersedes it.";
          signed.setText(
              "Signed by %s on %s.%s"
                  .formatted(report.signer(), Words.moment(report.signed()), superseded));
          pdf.clear();
          pdf.show(_ -> workspace.lab().index().signedPdf(report));
        });
    facts
        .getChildren()
        .addAll(
            signed,
            new Form()
                .field(
                    "Showing",
                    Choices.menu(version, versions, report -> "Version " + report.version())));
  }

  private void preview() {
    Session session = workspace.session();
    Reports reports = workspace.lab().reports();
    boolean reviewer = reviewer();
    String words = comment.getText();
    OpenCase seen = open.stored();
    previewed = seen.record();
    clear.set(false);
    checker.discard();
    checker.submit(_ -> reports.obstacles(session, seen, words), this::listObstacles);
    pdf.show(_ -> reviewer ? reports.preview(session, seen, words) : reports.preliminary(seen));
  }

  private void listObstacles(List<String> found) {
    clear.set(found.isEmpty());
    obstacles.getChildren().clear();
    if (!found.isEmpty()) {

      obstacles.getChildren().add(Controls.label("Before it can be signed", "strong"));
      found.forEach(
          each ->
              obstacles.getChildren().add(Controls.callout(Advice.sentence(each), Tone.CAUTION)));
    }
    Identity identity = open.record().identity();
    if (open.editable()
        && !(identity.hasTwoIdentifiers()
            && identity.has(Field.SPECIMEN)
            && open.record().mismatches().isEmpty())) {
      obstacles
          .getChildren()
          .add(
              Controls.button(
                  "Edit patient and sample…", () -> IdentitySheet.show(workspace, open)));
    }
    if (steps.submitsNext()) {
      obstacles.getChildren().add(Controls.button("Submit", Feather.SEND, steps::submit));
    }
    if (workspace.session().guest()) {
      obstacles
          .getChildren()
          .add(Controls.button("Set up accounts…", () -> UserSheets.add(workspace)));
    }
  }

  private void sign() {
    char[] secret = password.getText().toCharArray();
    String words = comment.getText();
    long revision = previewed.revision();
    password.clear();
    problem.setText("");
    Job job =
        workspace
            .shell()
            .tasks()
            .quick(
                "Signing the report",
                open.conclude(
                    (session, seen) -> {
                      if (seen.record().revision() != revision) {
                        throw new Refusal(
                            "the case changed after the preview; read it and sign again");
                      }
                      return workspace.lab().reports().sign(session, seen, secret, words);
                    }),
                record -> {
                  workspace
                      .shell()
                      .notices()
                      .done("Signed the report of " + CaseWords.patient(record));
                  workspace.desk().openNext(record, EnumSet.of(CaseState.SUBMITTED));
                });
    job.onFailure(failure -> problem.setText(Advice.on(failure)));
    signing.bind(job.active());
  }

  private boolean reviewer() {
    return workspace.session().user().has(Role.REVIEWER);
  }

  private static Node halves(Button left, Button right) {
    left.setMaxWidth(Double.MAX_VALUE);
    right.setMaxWidth(Double.MAX_VALUE);
    return Controls.row(Controls.grow(left), Controls.grow(right));
  }
}
