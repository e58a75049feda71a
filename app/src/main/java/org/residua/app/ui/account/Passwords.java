package org.residua.app.ui.account;

import javafx.scene.control.PasswordField;
import org.residua.app.ui.widget.Form;
import org.residua.app.workflow.office.Accounts;

/** A new password, typed twice. */
final class Passwords {
  private final PasswordField first = new PasswordField();
  private final PasswordField second = new PasswordField();

  Passwords(Form form) {
    first.setPromptText(Accounts.SHORTEST_PASSWORD + " characters or more");
    form.field("New password", first).field("Repeat it", second);
  }

  boolean blank() {
    return first.getText().isEmpty() && second.getText().isEmpty();
  }

  char[] read() {
    if (!first.getText().equals(second.getText())) {
      throw new IllegalArgumentException("The two passwords differ. Type them again.");
    }
    return first.getText().toCharArray();
  }
}
