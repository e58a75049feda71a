package org.residua.app.workflow.office;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.residua.app.records.Store;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.staff.Users;

/** Who may use the lab, and letting them in. */
public final class Accounts {

  public static final int SHORTEST_PASSWORD = Users.SHORTEST_PASSWORD;

  private final Store store;

  public Accounts(Store store) {
    this.store = store;
  }

  public List<User> list() {
    return store.users().list();
  }

  public User named(String login) {
    return store.users().named(login);
  }

  /** The session of whoever is at the PC, while the lab has no accounts. */
  public Optional<Session> withoutLogin() {
    return list().isEmpty() ? Optional.of(store.users().guest()) : Optional.empty();
  }

  public Session logIn(String login, char[] password) {
    return store.users().logIn(login, password);
  }

  public User add(Session session, String login, String name, Set<Role> roles, char[] password) {
    return store.users().add(session, login, name, roles, password);
  }

  /** Changes the name and roles of an account, or switches it on or off. */
  public void update(Session session, User user) {
    store.users().update(session, user);
  }

  /** Sets an administrator's password without a login, for the owner of the lab's folder alone. */
  public void recover(String login, char[] password, String reason) {
    store.recover(login, password, reason);
  }

  public void setPassword(Session session, String login, char[] password) {
    store.users().setPassword(session, login, password);
  }
}
