package org.residua.app.ui.lab;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.residua.app.ui.files.ReadingSheet;
import org.residua.app.ui.shell.Shell;
import org.residua.app.workflow.lab.Imported;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.ReadOptions;

/** Imports that wait on an answer, which is asked once for all the files that need it. */
final class DoubtfulFiles {
  /**
   * One try at an import.
   *
   * @param dropped what the user first gave, where any sample sheet lies
   * @param answers to the questions so far
   */
  record Attempt(List<Path> dropped, ReadOptions answers) {}

  private final Shell shell;
  private final BiConsumer<List<Path>, Attempt> retry;
  private final Map<Path, Attempt> attempts = new HashMap<>();

  DoubtfulFiles(Shell shell, BiConsumer<List<Path>, Attempt> retry) {
    this.shell = shell;
    this.retry = retry;
  }

  void note(Imported.Refused file, Attempt attempt) {
    file.doubt().ifPresent(_ -> attempts.put(file.file(), attempt));
  }

  void ask(Imported.Refused file, List<Imported.Refused> waiting) {
    AmbiguousFileException doubt = file.doubt().orElseThrow();
    Attempt attempt =
        attempts.getOrDefault(file.file(), new Attempt(List.of(), ReadOptions.DEFAULTS));
    List<Path> alike =
        waiting.stream()
            .filter(other -> other.doubt().filter(doubt::sameAs).isPresent())
            .map(Imported.Refused::file)
            .filter(other -> attempt.equals(attempts.get(other)))
            .toList();
    ReadingSheet.ask(
        shell,
        doubt,
        alike.size(),
        attempt.answers(),
        answers -> retry.accept(alike, new Attempt(attempt.dropped(), answers)));
  }
}
