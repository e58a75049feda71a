package org.residua.app.ui.account;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.staff.User;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.office.Accounts;

/** The dialogs that add and change accounts. */
public final class UserSheets {
  private final Workspace workspace;
  private final Accounts users;
  private final Form form = new Form();
  private final TextField name = new TextField();
  private final Map<Role, CheckBox> roles = new EnumMap<>(Role.class);

  private UserSheets(Workspace workspace) {
    this.workspace = workspace;
    users = workspace.lab().accounts();
  }

  /** Adds an account. The lab's first is an administrator's, and its owner is then logged in. */
  public static void add(Workspace workspace) {
    new UserSheets(workspace).showNew();
  }

  public static void edit(Workspace workspace, User user) {
    new UserSheets(workspace).showExisting(user);
  }

  static void changePassword(Workspace workspace) {
    Form form = new Form();
    PasswordField old = new PasswordField();
    Passwords wanted = new Passwords(form.field("Present password", old));
    Session session = workspace.session();
    workspace
        .shell()
        .sheet("Change your password", form)
        .submit(
            "Change password",
            () -> {
              char[] present = old.getText().toCharArray();
              char[] next = wanted.read();
              return _ -> {
                session.unlock(present);
                workspace.lab().accounts().setPassword(session, session.login(), next);
                return "Changed your password";
              };
            },
            workspace.shell().notices()::done)
        .show();
  }

  private void showNew() {
    Session session = workspace.session();
    boolean first = session.guest();
    TextField login = new TextField();
    form.field("Full name", name).field("Login", login);
    addRoles(first ? EnumSet.allOf(Role.class) : EnumSet.of(Role.TECHNICIAN));
    Objects.requireNonNull(roles.get(Role.ADMINISTRATOR)).setDisable(first);
    Passwords password = new Passwords(form);
    CheckBox alone = new CheckBox("I work alone, and sign the cases that I submit");
    if (first) {
      form.field("Signing", alone);
    }
    String advice =
        first
            ? "Signing needs accounts. This first one is yours and keeps the others. From then on,"
                + " everyone logs in."
            : "The full name is printed on the reports that this person signs.";
    workspace
        .shell()
        .sheet(first ? "Set up accounts" : "Add a user", Controls.paragraph(advice, "muted"), form)
        .width(540)
        .submit(
            "Add account",
            () -> {
              User user = new User(login.getText(), name.getText(), chosenRoles(), true);
              char[] secret = password.read();
              boolean signsOwn = alone.isSelected();
              return _ -> {
                users.add(session, user.login(), user.name(), user.roles(), secret.clone());
                Session next = first ? users.logIn(user.login(), secret) : session;
                if (signsOwn) {
                  workspace.lab().changeSettings(next, Map.of(Setting.SECOND_SIGNER, "no"));
                }
                return next;
              };
            },
            workspace::continueAs)
        .show();
  }

  private void showExisting(User user) {
    Session session = workspace.session();
    name.setText(user.name());
    CheckBox active = new CheckBox("Can log in");
    active.setSelected(user.active());
    form.field("Full name", name);
    addRoles(user.roles());
    Passwords password = new Passwords(form.field("Account", active));
    workspace
        .shell()
        .sheet(
            "Account of " + user.login(),
            form,
            Controls.paragraph("Leave the password empty to keep it.", "caption"))
        .width(540)
        .submit(
            "Save account",
            () -> {
              User changed =
                  new User(user.login(), name.getText(), chosenRoles(), active.isSelected());
              Optional<char[]> secret =
                  password.blank() ? Optional.empty() : Optional.of(password.read());
              return _ -> {
                secret.ifPresent(text -> users.setPassword(session, user.login(), text));
                users.update(session, changed);
                return changed;
              };
            },
            _ -> workspace.refresh())
        .show();
  }

  private void addRoles(Set<Role> held) {
    HBox boxes = new HBox(14);
    for (Role role : Role.values()) {
      CheckBox box = new CheckBox(Words.capital(role.toString()));
      box.setSelected(held.contains(role));
      roles.put(role, box);
      boxes.getChildren().add(box);
    }
    form.field("Roles", boxes);
  }

  private Set<Role> chosenRoles() {
    return roles.entrySet().stream()
        .filter(role -> role.getValue().isSelected())
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }
}
