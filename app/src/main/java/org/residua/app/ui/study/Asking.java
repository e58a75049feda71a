package org.residua.app.ui.study;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.residua.app.ui.files.ReadingSheet;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.ReadOptions;

/** Reads files in the background, and asks the user whatever they cannot say for themselves. */
public record Asking<T>(
    Shell shell, List<Path> files, Function<ReadOptions, Work<T>> reader, Consumer<T> done) {
  /** Does nothing without a file. */
  public void read() {
    if (!files.isEmpty()) {
      read(ReadOptions.DEFAULTS);
    }
  }

  private void read(ReadOptions answers) {
    String title = "Reading " + files.getFirst().getFileName();
    shell
        .tasks()
        .run(title, reader.apply(answers), done)
        .harmless()
        .onFailure(
            failure -> {
              if (failure instanceof AmbiguousFileException doubt) {
                ReadingSheet.ask(shell, doubt, files.size(), answers, this::read);
              } else {
                shell.notices().failed(title, failure);
              }
            });
  }
}
