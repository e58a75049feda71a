package org.residua.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.residua.app.workflow.intake.EventFileFinder;
import org.residua.fcs.BadFileException;

/** A list of paths in which a folder stands for the event files that an import would find in it. */
final class EventFileList extends PathList {
  /** Reports are often kept in the folder of their tubes, and are not tubes themselves. */
  private static final Pattern OUTPUT =
      Pattern.compile("(?i).*\\.(analysed\\.fcs|(cells|gates|statistics)\\.csv)");

  @Override
  List<Path> files(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    List<Path> tubes =
        EventFileFinder.in(List.of(path)).events().stream()
            .filter(file -> !OUTPUT.matcher(file.toString()).matches())
            .toList();
    if (tubes.isEmpty()) {
      throw new BadFileException(path, "this folder holds no FCS, LMD or text file of events");
    }
    return tubes;
  }
}
