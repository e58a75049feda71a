package org.residua.app.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for files. Tests answer in the user's place. */
public interface FilePicker {
  /** The files that a dialog offers. */
  record Filter(String name, List<String> patterns) {
    public static final Filter EVENTS =
        new Filter(
            "Cytometry files",
            List.of(
                "*.fcs", "*.FCS", "*.lmd", "*.LMD", "*.csv", "*.tsv", "*.txt", "*.gz", "*.xlsx"));

    public static Filter of(String name, String... patterns) {
      return new Filter(name, List.of(patterns));
    }
  }

  /** Any number of files; none when the user cancels. */
  List<Path> files(String title, Filter filter);

  Optional<Path> file(String title, Filter filter);

  Optional<Path> folder(String title);

  /** Where to save a file, with a name to start from. The user has agreed to any overwriting. */
  Optional<Path> save(String title, String name);
}
