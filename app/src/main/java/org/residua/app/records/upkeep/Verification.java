package org.residua.app.records.upkeep;

import java.util.List;

/** What a check of the whole lab covered, and everything that it found wrong. */
public record Verification(long entries, int files, String lastHash, List<String> problems) {
  public boolean intact() {
    return problems.isEmpty();
  }
}
