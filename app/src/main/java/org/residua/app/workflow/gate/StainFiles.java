package org.residua.app.workflow.gate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.residua.engine.spillover.SingleStains;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/** Single-stain controls on disk, for the command line and the window alike. */
public final class StainFiles {
  private StainFiles() {}

  /** A folder's files may include the unstained control, or a copy of another: each counts once. */
  public static SingleStains matrix(
      List<Path> files,
      Optional<Path> unstained,
      Function<Path, EventTable> reader,
      Progress progress) {
    Optional<EventTable> blank = unstained.map(reader);
    Set<String> seen = new HashSet<>();
    blank.ifPresent(table -> seen.add(table.sources().getFirst().sha256()));
    List<EventTable> stains = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      progress.report("Reading " + files.get(i).getFileName(), 0.5 * i / files.size());
      EventTable table = reader.apply(files.get(i));
      if (seen.add(table.sources().getFirst().sha256())) {
        stains.add(table);
      }
    }
    if (stains.isEmpty()) {
      throw new BadFileException(
          files.getFirst(), "is the unstained control; name the stained ones too");
    }
    return SingleStains.of(stains, blank, progress.part(0.5, 1));
  }
}
