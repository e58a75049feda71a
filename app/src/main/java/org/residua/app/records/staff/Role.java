package org.residua.app.records.staff;

import java.util.Locale;

/** What a user may do. Anyone may import, correct and submit; a user can hold several roles. */
public enum Role {
  TECHNICIAN,
  /** Signs, returns, amends and voids cases, and approves models. */
  REVIEWER,
  /** Keeps the users, settings and backups. Does not sign, unless also a reviewer. */
  ADMINISTRATOR;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
