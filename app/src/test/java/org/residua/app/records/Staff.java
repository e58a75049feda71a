package org.residua.app.records;

import at.favre.lib.crypto.bcrypt.BCrypt;
import org.residua.app.records.staff.Session;

/** A lab's users for tests. Their password hashes are cheap, as a hash carries its own cost. */
public record Staff(Session technician, Session reviewer, Session administrator) {
  public static final String PASSWORD = "correct horse";

  public static Staff of(Store store) {
    return new Staff(
        hire(store, "tess", "Tess Technician", "technician"),
        hire(store, "rex", "Dr Rex Reviewer", "reviewer"),
        hire(store, "ada", "Ada Admin", "administrator"));
  }

  public static char[] password() {
    return PASSWORD.toCharArray();
  }

  private static Session hire(Store store, String login, String name, String roles) {
    String hash = BCrypt.with(BCrypt.Version.VERSION_2B).hashToString(4, password());
    store
        .database()
        .transaction(
            handle ->
                handle.execute(
                    "INSERT INTO account VALUES (?, ?, ?, ?, 1, 0, 0) ON CONFLICT DO NOTHING",
                    login,
                    name,
                    roles,
                    hash));
    return store.users().logIn(login, password());
  }
}
