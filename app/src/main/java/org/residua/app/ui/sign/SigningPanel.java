package org.residua.app.ui.sign;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.Interpretation.Part;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.ui.account.UserSheets;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.CaseSteps;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.IdentitySheet;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.lab.OpenSpecimen;
import org.residua.app.workflow.lab.Reports;

/** The interpretation of an unsigned specimen, what stands in the way of signing, and the pen. */
final class SigningPanel {
  private static final String SIGN = "Sign and open next";

  private record Checked(List<String> obstacles, List<String> cautions) {}

  private final Workspace workspace;
  private final CaseInHand open;
  private final Editing editing;
  private final Latest checker;
  private final Latest phrases;
  private final List<PassageEditor> editors = new ArrayList<>();
  private final VBox words = new VBox(6);
  private final VBox notices = new VBox(6);
  private final PasswordField password = new PasswordField();
  private final Label problem = Controls.callout("", Tone.ALERT);
  private final BooleanProperty clear = new SimpleBooleanProperty();
  private final BooleanProperty signing = new SimpleBooleanProperty();
  private final Button sign = Controls.primary(SIGN, Feather.EDIT_3, this::sign);

  /** Nothing is signed until the report on show is the one that was asked for last. */
  SigningPanel(
      Workspace workspace, CaseInHand open, Editing editing, ObservableValue<Boolean> previewed) {
    this.workspace = workspace;
    this.open = open;
    this.editing = editing;
    checker = workspace.shell().tasks().latest("Checking the case");
    phrases = workspace.shell().tasks().latest("Reading the lab's phrases");
    for (Part part : Part.values()) {
      int next = editors.size() + 1;
      editors.add(new PassageEditor(workspace, editing, part, () -> focus(next)));
    }
    words.getChildren().addAll(editors);
    words.disableProperty().bind(signing);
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
                        : previewed.getValue() ? SIGN : "Preparing the report…",
                signing,
                previewed));
    sign.setAccessibleText(SIGN);
    sign.disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> !clear.get() || signing.get() || !previewed.getValue(),
                clear,
                signing,
                previewed));
    Controls.when(problem.textProperty().isNotEmpty(), problem);
    editing.shown().subscribe(this::check);
  }

  List<Node> facts() {
    return List.of(notices, words);
  }

  /** Empty for a user who cannot sign. */
  List<Node> pen() {
    password.clear();
    if (!workspace.session().user().has(Role.REVIEWER)) {
      return List.of();
    }
    String name = workspace.session().user().name();
    return List.of(
        problem,
        Controls.paragraph("Enter your password to sign as " + name + ".", "caption"),
        password,
        sign);
  }

  void focusPassword() {
    password.requestFocus();
  }

  boolean signing() {
    return signing.get();
  }

  void readPhrases() {
    phrases.submit(
        _ -> workspace.lab().phrasebook().phrases(),
        saved -> editors.forEach(each -> each.offer(saved)));
  }

  private void focus(int editor) {
    if (editor < editors.size()) {
      editors.get(editor).focus();
    } else {
      focusPassword();
    }
  }

  private void check(Optional<OpenSpecimen> shown) {
    Session session = workspace.session();
    Reports reports = workspace.lab().reports();
    clear.set(false);
    checker.discard();
    shown.ifPresent(
        seen ->
            checker.submit(
                _ -> new Checked(reports.obstacles(session, seen), reports.cautions(session, seen)),
                found -> list(seen, found)));
  }

  private void list(OpenSpecimen seen, Checked found) {
    clear.set(found.obstacles().isEmpty());
    List<Node> shown = new ArrayList<>();
    for (CaseRecord tube : seen.record().tubes()) {
      if (!tube.membership().handover().isEmpty()) {
        String about =
            seen.record().tubes().size() == 1 ? "Note" : "Note on " + seen.record().nameOf(tube);
        shown.add(Controls.callout(about + ": " + tube.membership().handover(), Tone.INFO));
      }
    }
    found.cautions().forEach(each -> shown.add(Controls.callout(each, Tone.CAUTION)));
    // A stale part says so beside its own text.
    List<String> obstacles =
        found
            .obstacles()
            .subList(0, found.obstacles().size() - (editing.allowed() ? seen.stale().size() : 0));
    if (!obstacles.isEmpty()) {
      shown.add(Controls.label("Before it can be signed", "strong"));
      obstacles.forEach(each -> shown.add(Controls.callout(Advice.sentence(each), Tone.CAUTION)));
    }
    shown.addAll(remedies());
    notices.getChildren().setAll(shown);
    notices.setManaged(!shown.isEmpty());
  }

  private List<Node> remedies() {
    List<Node> buttons = new ArrayList<>();
    CaseSteps steps = new CaseSteps(workspace, open);
    CaseRecord record = open.record();
    Identity identity = record.identity();
    if (open.editable()
        && !(identity.hasTwoIdentifiers()
            && identity.has(Field.SPECIMEN)
            && record.mismatches().isEmpty())) {
      buttons.add(
          Controls.button("Edit patient and sample…", () -> IdentitySheet.show(workspace, open)));
    }
    if (record.membership().late() && steps.signs()) {
      buttons.add(Controls.button("Amend…", Feather.EDIT, steps::amend));
    }
    if (steps.submitsNext()) {
      buttons.add(Controls.button("Submit", Feather.SEND, steps::submit));
    } else if (steps.awaitsAnalyst()) {
      buttons.add(Controls.button("Submit as its analyst", Feather.SEND, steps::submit));
    }
    if (workspace.session().guest()) {
      buttons.add(Controls.button("Set up accounts…", () -> UserSheets.add(workspace)));
    } else if (record.state() == CaseState.SUBMITTED
        && workspace.settings().secondSigner()
        && record.analyst().equals(workspace.session().login())) {
      buttons.add(
          Controls.paragraph(
              "You submitted this case, so a second person signs it. They press Ctrl+L to log in."
                  + " Under Lab, an administrator can add a reviewer, or turn off \"Second person"
                  + " signs\".",
              "small"));
    }
    return buttons;
  }

  private void sign() {
    char[] secret = password.getText().toCharArray();
    OpenSpecimen previewed = editing.now().orElseThrow();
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
                      if (!previewed.record().tubes().contains(seen.record())) {
                        throw new Refusal(
                            "the case changed after the preview; read it and sign again");
                      }
                      return workspace
                          .lab()
                          .reports()
                          .sign(session, seen, editing.saved(previewed), secret);
                    }),
                record -> {
                  workspace
                      .shell()
                      .notices()
                      .done("Signed the report of " + CaseWords.patient(record));
                  workspace.desk().openNext(record, EnumSet.of(CaseState.SUBMITTED));
                });
    job.onFailure(
        failure -> {
          problem.setText(Advice.on(failure));
          if (failure instanceof Refusal.Conflict) {
            editing.read();
          }
        });
    signing.bind(job.active());
  }
}
