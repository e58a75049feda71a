package org.residua.app.workflow.lab;

import java.nio.file.Path;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.Filing;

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

  /** The file was left out, for the reason given, which names it. */
  record Refused(Path file, String reason) implements Imported {
    @Override
    public String describe() {
      return reason;
    }
  }
}
