package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.Optional;
import org.residua.app.records.filing.Filing;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.fcs.AmbiguousFileException;

/** What became of one file of an import. */
public sealed interface Imported {
  /** One line for the person who imported it. */
  String describe();

  /** The file is in a case, new or old. */
  record Kept(Path file, Filing.Fate fate, CaseRecord into) implements Imported {
    @Override
    public String describe() {
      String how =
          switch (fate) {
            case NEW_CASE -> "case ";
            case JOINED -> "joined case ";
            case DUPLICATE -> "already in case ";
          };
      return file.getFileName() + ": " + how + into.id();
    }
  }

  /**
   * The file was left out, for the reason given, which names it.
   *
   * @param doubt the question whose answer would let it in
   */
  record Refused(Path file, String reason, Optional<AmbiguousFileException> doubt)
      implements Imported {
    public Refused(Path file, String reason) {
      this(file, reason, Optional.empty());
    }

    @Override
    public String describe() {
      return reason;
    }
  }
}
