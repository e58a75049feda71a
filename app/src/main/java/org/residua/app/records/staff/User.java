package org.residua.app.records.staff;

import java.util.Set;
import java.util.stream.Collectors;

/** An account. Accounts are switched off, never deleted, as signatures refer to them. */
public record User(String login, String name, Set<Role> roles, boolean active) {
  /** Starts the login of whoever works without an account. No account's login has a colon. */
  public static final String WITHOUT_ACCOUNT = "local:";

  public User {
    roles = Set.copyOf(roles);
  }

  public boolean has(Role role) {
    return roles.contains(role);
  }

  /** The roles in their usual order, such as "reviewer, administrator". */
  public String roleNames() {
    return roles.stream().sorted().map(Role::toString).collect(Collectors.joining(", "));
  }
}
