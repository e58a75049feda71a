package org.residua.app.workflow.lab;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.residua.app.records.Session;
import org.residua.app.records.Store;
import org.residua.app.workflow.intake.EventFileFinder;
import org.residua.app.workflow.intake.SampleSheet;
import org.residua.fcs.BadFileException;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.Sha256;

/**
 * Imports the files that appear in a folder, once they are complete. It polls, since network shares
 * do not report changes reliably.
 */
public final class WatchedFolder {
  /** How often to call {@link #poll}. */
  public static final Duration INTERVAL = Duration.ofSeconds(2);

  /** An FCS file states its length, so a stalled copy is also refused as truncated. */
  private static final Duration QUIET_FCS = Duration.ofSeconds(4);

  /** Text that has lost its last rows looks whole, so only a long silence vouches for it. */
  private static final Duration QUIET_TEXT = Duration.ofSeconds(30);

  /** A file that stays unreadable for this long is damaged, not still being written. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private record Shape(long size, long modified) {}

  private record Watch(Shape shape, Instant since, boolean done) {}

  private final Store store;
  private final Session session;
  private final Path folder;
  private final InstantSource clock;
  private final Map<Path, Watch> watches = new HashMap<>();
  private final Set<Path> sheets = new TreeSet<>();

  WatchedFolder(Store store, Session session, Path folder, InstantSource clock) {
    this.store = store;
    this.session = session.unattended();
    this.folder = folder;
    this.clock = clock;
  }

  /** Looks once, and gives what became of each file that has been finished since the last look. */
  public synchronized List<Imported> poll() {
    if (!Files.isDirectory(folder)) {
      throw new BadFileException(folder, "the watched folder cannot be reached");
    }
    List<Path> present = EventFileFinder.filesIn(List.of(folder));
    watches.keySet().retainAll(Set.copyOf(present));
    sheets.retainAll(watches.keySet());
    List<Path> ready = new ArrayList<>();
    for (Path file : present) {
      if (isQuiet(file)) {
        if (SampleSheet.isOne(file)) {
          sheets.add(file);
          finish(file);
        } else {
          ready.add(file);
        }
      }
    }
    return ready.isEmpty() || sheetIsArriving(present) ? List.of() : take(ready, present);
  }

  private List<Imported> take(List<Path> ready, List<Path> present) {
    SampleSheet sheet = Importer.sheet(List.copyOf(sheets), store.settings().read());
    Map<SampleSheet.Row, List<Path>> named = sheet.filesOfRows(present);
    List<Imported> taken = new ArrayList<>();
    for (Path file : ready) {
      // What was imported before, even if since voided, must not come back at each start.
      if (seenBefore(file)) {
        finish(file);
        continue;
      }
      Imported fate =
          new Importer(store)
              .take(session, file, ReadOptions.DEFAULTS, () -> sheet.about(file, named), () -> {});
      if (fate instanceof Imported.Kept || quietFor(file, PATIENCE)) {
        finish(file);
        taken.add(fate);
      }
    }
    return taken;
  }

  private boolean seenBefore(Path file) {
    try {
      return store.filing().lastHolderOf(Sha256.of(file)).isPresent();
    } catch (BadFileException _) {
      // Locked by its writer, or gone: importing it will say which.
      return false;
    }
  }

  /** Files that come with their sheet wait for it. */
  private boolean sheetIsArriving(List<Path> present) {
    return present.stream().anyMatch(file -> !watch(file).done() && SampleSheet.isOne(file));
  }

  private boolean isQuiet(Path file) {
    Shape now = new Shape(file.toFile().length(), file.toFile().lastModified());
    Watch watch = watches.get(file);
    if (watch == null || !watch.shape().equals(now)) {
      watches.put(file, new Watch(now, clock.instant(), false));
      return false;
    }
    boolean text = file.toString().matches("(?is).*\\.(csv|tsv|txt)");
    return !watch.done() && quietFor(file, text ? QUIET_TEXT : QUIET_FCS);
  }

  private boolean quietFor(Path file, Duration time) {
    return !clock.instant().isBefore(watch(file).since().plus(time));
  }

  private void finish(Path file) {
    watches.put(file, new Watch(watch(file).shape(), watch(file).since(), true));
  }

  private Watch watch(Path file) {
    return Objects.requireNonNull(watches.get(file));
  }
}
