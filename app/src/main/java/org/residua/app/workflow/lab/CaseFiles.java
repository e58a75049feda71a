package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.residua.app.records.Store;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.SourceFile;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.ReadOptions;

/** The lab's copies of a case's files, each read as it was when it came in. */
final class CaseFiles {
  private CaseFiles() {}

  static Stream<EventTable> of(Store store, CaseRecord held) {
    return store.cases().sources(held.id()).stream()
        .map(file -> read(store, held, file, EventFiles::read));
  }

  /** For an analysis that the first release stored, whose calls rest on its reading. */
  static Stream<EventTable> asFirstReleased(Store store, CaseRecord held) {
    return store.cases().sources(held.id()).stream()
        .map(file -> read(store, held, file, EventFiles::readAsFirstReleased));
  }

  private static EventTable read(
      Store store,
      CaseRecord held,
      SourceFile file,
      BiFunction<Path, ReadOptions, EventTable> reader) {
    ReadOptions options = store.filing().reading(held.id(), file).options();
    try {
      return store
          .files()
          .read(file.hash(), path -> reader.apply(path, options), CaseFiles::hashOf)
          .named(file.name());
    } catch (BadFileException e) {
      // The lab's copy goes by its hash, which means nothing at the bench.
      throw e.fileName().equals(file.hash()) ? new BadFileException(file.name(), e.reason(), e) : e;
    }
  }

  private static String hashOf(EventTable table) {
    return table.sources().getFirst().sha256();
  }
}
