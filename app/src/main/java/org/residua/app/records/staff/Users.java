package org.residua.app.records.staff;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Refusal;

/** Accounts and passwords. A lab without accounts is open to whoever can read its folder. */
public final class Users {
  public static final int SHORTEST_PASSWORD = 8;

  private static final BCrypt.Version BCRYPT = BCrypt.Version.VERSION_2B;
  private static final LongPasswordStrategy LONG = LongPasswordStrategies.hashSha512(BCRYPT);
  private static final int COST = 11;
  private static final int ALLOWED_FAILURES = 5;
  private static final Duration BARRED_FOR = Duration.ofMinutes(5);
  private static final Pattern LOGIN = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._@-]{0,63}");

  private record Account(User user, String password, long barredUntil) {}

  private final Database database;
  private final Settings settings;
  private final InstantSource clock;

  public Users(Database database, Settings settings, InstantSource clock) {
    this.database = database;
    this.settings = settings;
    this.clock = clock;
  }

  public List<User> list() {
    return database.read(Users::accounts).stream().map(Account::user).toList();
  }

  /** The full name behind a login, or the login itself where there is no such account. */
  public String nameOf(String login) {
    return find(login).map(account -> account.user().name()).orElse(login);
  }

  /** Work without an account, which ends when the lab gets its first user. */
  public Session guest() {
    String name = User.WITHOUT_ACCOUNT + System.getProperty("user.name");
    User local = new User(name, name, Set.of(Role.TECHNICIAN, Role.ADMINISTRATOR), true);
    return new Session(this, stillGuest(local), true, Duration.ZERO, clock);
  }

  public Session logIn(String login, char[] password) {
    User user = authenticate(login, password);
    database.apply(user.login(), change -> change.audit("logged in", ""));
    return new Session(this, user, false, settings.read().idleLimit(), clock);
  }

  /** Adds an account. The first must be an administrator's. */
  public User add(Session session, String login, String name, Set<Role> roles, char[] password) {
    session.require("add a user", Role.ADMINISTRATOR);
    User user = new User(fold(login), Refusal.required(name, "a full name"), roles, true);
    if (!LOGIN.matcher(user.login()).matches()) {
      throw new Refusal("a login is up to 64 letters, digits and . _ @ -");
    }
    String hash = hash(password);
    database.apply(
        session.login(),
        change -> {
          if (find(change.handle(), login).isPresent()) {
            throw new Refusal("there is already a user " + user.login());
          }
          change.run("INSERT INTO account VALUES (?, '', '', ?, 1, 0, 0)", user.login(), hash);
          write(change, user, "user added");
        });
    return user;
  }

  /** Changes a name or roles, or switches an account on or off. */
  public void update(Session session, User user) {
    session.require("change a user", Role.ADMINISTRATOR);
    Refusal.required(user.name(), "a full name");
    named(user.login());
    database.apply(session.login(), change -> write(change, user, "user changed"));
  }

  /** Sets one's own password or, as an administrator, anyone's. */
  public void setPassword(Session session, String login, char[] password) {
    if (fold(login).equals(session.login())) {
      session.require("change a password");
    } else {
      session.require("set another user's password", Role.ADMINISTRATOR);
    }
    writePassword(session.login(), named(login), password, "password set", "");
  }

  /** Sets an administrator's password without a login. The caller checks who may. */
  public void recover(String actor, String login, char[] password, String reason) {
    User user = stillActive(login);
    if (!user.has(Role.ADMINISTRATOR)) {
      throw new Refusal(user.login() + " is not an administrator; ask one to set the password");
    }
    writePassword(
        actor,
        user,
        password,
        "password recovered",
        ". Reason: " + Refusal.required(reason, "a reason"));
  }

  private void writePassword(String actor, User user, char[] password, String action, String more) {
    String hash = hash(password);
    database.apply(
        actor,
        change -> {
          change.run(
              "UPDATE account SET password = ?, failures = 0, barred_until = 0 WHERE login = ?",
              hash,
              user.login());
          change.audit(action, user.login() + more);
        });
  }

  public User named(String login) {
    return find(login).orElseThrow(() -> new Refusal("there is no user " + login)).user();
  }

  public User authenticate(String login, char[] password) {
    Refusal wrong = new Refusal("wrong user or password");
    Account account = find(login).filter(found -> found.user().active()).orElseThrow(() -> wrong);
    String who = account.user().login();
    // A bar that ends later than any bar can was set by a wrong clock.
    long barred = account.barredUntil() - clock.millis();
    if (barred > 0 && barred <= BARRED_FOR.toMillis()) {
      throw new Refusal("too many wrong passwords; wait " + BARRED_FOR.toMinutes() + " minutes");
    }
    if (BCrypt.verifyer(BCRYPT, LONG).verify(password, account.password()).verified) {
      database.apply(who, c -> c.run("UPDATE account SET failures = 0 WHERE login = ?", who));
      return account.user();
    }
    database.apply(
        who,
        change -> {
          change.run("UPDATE account SET failures = failures + 1 WHERE login = ?", who);
          change.run(
              "UPDATE account SET barred_until = ? WHERE login = ? AND failures >= ?",
              clock.millis() + BARRED_FOR.toMillis(),
              who,
              ALLOWED_FAILURES);
          change.audit("wrong password", "");
        });
    throw wrong;
  }

  User stillActive(String login) {
    User user = named(login);
    if (!user.active()) {
      throw new Refusal("the account " + login + " has been switched off");
    }
    return user;
  }

  User stillGuest(User guest) {
    if (!list().isEmpty()) {
      throw new Refusal("this lab has users; log in first");
    }
    return guest;
  }

  private static void write(Change change, User user, String action) {
    if (user.roles().isEmpty()) {
      throw new Refusal("a user needs at least one role");
    }
    change.run(
        "UPDATE account SET name = ?, roles = ?, active = ? WHERE login = ?",
        user.name(),
        user.roleNames(),
        user.active() ? 1 : 0,
        fold(user.login()));
    if (accounts(change.handle()).stream()
        .noneMatch(each -> each.user().active() && each.user().has(Role.ADMINISTRATOR))) {
      throw new Refusal("the lab needs an active administrator");
    }
    String state = user.active() ? "" : "; switched off";
    change.audit(action, user.login() + " (" + user.name() + "): " + user.roleNames() + state);
  }

  private static String hash(char[] password) {
    if (password.length < SHORTEST_PASSWORD) {
      throw new Refusal("a password needs at least " + SHORTEST_PASSWORD + " characters");
    }
    return BCrypt.with(BCRYPT, LONG).hashToString(COST, password);
  }

  private Optional<Account> find(String login) {
    return database.read(handle -> find(handle, login));
  }

  private static Optional<Account> find(Handle handle, String login) {
    return handle
        .select("SELECT * FROM account WHERE login = ?", fold(login))
        .map((row, _) -> account(row))
        .findOne();
  }

  private static List<Account> accounts(Handle handle) {
    return handle.select("SELECT * FROM account ORDER BY login").map((r, _) -> account(r)).list();
  }

  private static Account account(ResultSet row) throws SQLException {
    String held = row.getString("roles");
    Set<Role> roles = EnumSet.allOf(Role.class);
    roles.removeIf(role -> !held.contains(role.toString()));
    User user =
        new User(row.getString("login"), row.getString("name"), roles, row.getLong("active") == 1);
    return new Account(user, row.getString("password"), row.getLong("barred_until"));
  }

  private static String fold(String login) {
    return login.strip().toLowerCase(Locale.ROOT);
  }
}
