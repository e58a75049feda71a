package org.residua.app.records.staff;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.residua.app.records.storage.Refusal;

/** A person at work in a lab. Only {@link Users} makes one, and every change asks it for leave. */
public final class Session {
  private final Users users;
  private final User user;
  private final boolean guest;
  private final Duration idleLimit;
  private final InstantSource clock;
  private volatile Instant lastActive;
  private volatile boolean locked;

  Session(Users users, User user, boolean guest, Duration idleLimit, InstantSource clock) {
    this.users = users;
    this.user = user;
    this.guest = guest;
    this.idleLimit = idleLimit;
    this.clock = clock;
    lastActive = clock.instant();
  }

  public User user() {
    return user;
  }

  public String login() {
    return user.login();
  }

  /** Whether this is the accountless use of a lab that has no users yet. It cannot sign. */
  public boolean guest() {
    return guest;
  }

  /** Tells the idle lock that the person is there. It does not open a locked session. */
  public void touch() {
    if (!locked()) {
      lastActive = clock.instant();
    }
  }

  /** Whether the password is needed again. This reads no database. */
  public boolean locked() {
    return !guest
        && (locked || Duration.between(lastActive, clock.instant()).abs().compareTo(idleLimit) > 0);
  }

  /** The same person's session for imports that go on while they are away. It never locks. */
  public Session unattended() {
    require("import files");
    return new Session(users, user, guest, Duration.ZERO, InstantSource.fixed(clock.instant()));
  }

  public void lock() {
    locked = true;
  }

  public void unlock(char[] password) {
    users.authenticate(user.login(), password);
    lastActive = clock.instant();
    locked = false;
  }

  /** Refuses unless the account, as it stands now, is active and holds one of any roles given. */
  public User require(String action, Role... anyOf) {
    if (locked()) {
      throw new Refusal("the session is locked; enter your password to " + action);
    }
    touch();
    User now = guest ? users.stillGuest(user) : users.stillActive(user.login());
    if (anyOf.length > 0 && Arrays.stream(anyOf).noneMatch(now::has)) {
      String who = Arrays.stream(anyOf).map(Role::toString).collect(Collectors.joining(" or "));
      String hint = guest ? "; this lab has no users yet" : "";
      throw new Refusal(
          "only " + (who.startsWith("a") ? "an " : "a ") + who + " can " + action + hint);
    }
    return now;
  }
}
