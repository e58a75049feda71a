package org.residua.app.ui.account;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.residua.app.records.staff.Session;
import org.residua.app.report.Product;
import org.residua.app.ui.shell.Look;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.office.Accounts;

/** Asks who is there, and hides the window until it knows. */
public final class Login {
  private Login() {}

  /**
   * Shows the sheet.
   *
   * @param known the login to start from, or empty
   * @param hint a line under the fields, or empty
   */
  public static void ask(
      Shell shell,
      Accounts users,
      String title,
      String known,
      String hint,
      Consumer<Session> done) {
    TextField login = new TextField(known);
    PasswordField password = new PasswordField();

    Node product =
        new HBox(
            12,
            Look.logo(44),
            new VBox(
                3,
                Controls.label(Product.nameAndVersion(), "subheading"),
                Controls.paragraph(shell.statement().get(), "caption")));
    VBox content =
        new VBox(16, product, new Form().field("Login", login).field("Password", password));
    content
        .getChildren()
        .add(
            Controls.paragraph(
                "An administrator can set a forgotten password anew. For the administrator's own,"
                    + " see \"A forgotten password\" in the manual.",
                "caption"));
    if (!hint.isEmpty()) {
      content.getChildren().add(Controls.callout(hint, Tone.INFO));
    }
    shell
        .sheet(title, content)
        .locking()
        .readyWhen(login.textProperty().isNotEmpty())
        .submit(
            "Log in",
            () -> {
              String who = login.getText();
              char[] secret = password.getText().toCharArray();
              password.clear();
              return _ -> users.logIn(who, secret);
            },
            done)
        .show();
  }
}
