package org.residua.app.ui.account;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Side;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.widget.Controls;

/** Shows who is at work, and locks the window when they leave it or ask. */
public final class AccountMenu extends MenuButton {
  private final Workspace workspace;
  private final String hint;
  private boolean asking;

  /** The hint, if any, is shown when the window is locked. */
  public AccountMenu(Workspace workspace, String hint) {
    this.hint = hint;
    this.workspace = workspace;
    getStyleClass().add(Styles.FLAT);
    setGraphic(new FontIcon(Feather.USER));
    setMnemonicParsing(false);
    setAccessibleText("Account");
    setPopupSide(Side.TOP);
    workspace.sessionProperty().subscribe(this::describe);
    workspace.everySecond(this::checkIdle);
  }

  /** Hides the window until someone, the same person or another, logs in. */
  public void lock() {
    if (!workspace.session().guest()) {
      Session leaving = workspace.session();
      ask();
      // Behind any queued saves, which a locked session would refuse.
      workspace
          .shell()
          .tasks()
          .quick(
              "Locking",
              _ -> {
                leaving.lock();
                return leaving;
              },
              _ -> {});
    }
  }

  private void checkIdle() {
    if (workspace.session().locked()) {
      ask();
    }
  }

  private void ask() {
    Session session = workspace.session();
    if (!asking) {
      asking = true;
      workspace.shell().closeSheets();
      Login.ask(
          workspace.shell(),
          workspace.lab().accounts(),
          "Locked",
          session.login(),
          hint,
          next -> {
            asking = false;
            workspace.continueAs(next);
          });
    }
  }

  private void describe(Session session) {
    if (session.guest()) {
      setText("No account");
      getItems()
          .setAll(List.of(Controls.item("Set up accounts…", () -> UserSheets.add(workspace))));
    } else {
      setText(session.user().name() + " (" + session.user().roleNames() + ")");
      getItems()
          .setAll(
              Controls.item("Lock or switch user", this::lock),
              Controls.item("Change password…", () -> UserSheets.changePassword(workspace)));
    }
  }
}
