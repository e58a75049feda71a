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
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.residua.app.records.Store;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.staff.Session;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.EventFileFinder;
import org.residua.app.workflow.intake.SampleSheet;
import org.residua.app.workflow.intake.SheetLine;
import org.residua.app.workflow.intake.SheetLines;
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
  private final Map<Path, List<SheetLine>> sheets = new TreeMap<>();

  /** The files that are finished with, and that a sheet has come after. */
  private final Set<Path> listedLate = new TreeSet<>();

  private Dates.Order order = Dates.Order.UNKNOWN;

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
    sheets.keySet().retainAll(watches.keySet());
    listedLate.retainAll(watches.keySet());
    List<Imported> news = new ArrayList<>();
    List<Path> ready = new ArrayList<>();
    Dates.Order before = order;
    order = Dates.Order.of(store.settings().read());
    for (Path file : present) {
      boolean quiet = isQuiet(file);
      if ((quiet && SampleSheet.isOne(file)) || (order != before && sheets.containsKey(file))) {
        news.addAll(read(file, present));
      } else if (quiet) {
        sheets.remove(file);
        ready.add(file);
      }
    }
    if (!ready.isEmpty() || !listedLate.isEmpty()) {
      take(ready, present, news);
    }
    return news;
  }

  /** Reads a sheet, and gives what is wrong with it. */
  private List<Imported> read(Path sheet, List<Path> present) {
    finish(sheet);
    try {
      List<SheetLine> lines = SampleSheet.read(sheet, order);
      sheets.put(sheet, lines);
      SheetLines own = new SheetLines(lines, present, _ -> SheetLines.Scope.FOLDER);
      present.stream()
          .filter(file -> !own.candidates(file).isEmpty() && watches.containsKey(file))
          .filter(file -> watch(file).done())
          .forEach(listedLate::add);
      List<Path> coming =
          present.stream()
              .filter(file -> !watches.containsKey(file) || !watch(file).done())
              .toList();
      SheetLines awaited = new SheetLines(lines, coming, _ -> SheetLines.Scope.FOLDER);
      store.waitingLines().note(session, SheetLine.listings(awaited.withoutFile()));
      return lines.stream()
          .flatMap(line -> line.fault().stream())
          .limit(1)
          .<Imported>map(
              fault ->
                  new Imported.Refused(
                      sheet, Failures.describe(fault) + ". The files of such lines wait"))
          .toList();
    } catch (BadFileException e) {
      sheets.put(sheet, List.of());
      return List.of(new Imported.Refused(sheet, Failures.describe(e)));
    }
  }

  private void take(List<Path> ready, List<Path> present, List<Imported> news) {
    SheetLines lines =
        new SheetLines(
            sheets.values().stream().flatMap(List::stream).toList(),
            present.stream().filter(file -> !sheets.containsKey(file)).toList(),
            _ -> SheetLines.Scope.FOLDER);
    Reception reception = new Reception(store, session, lines, Identity.UNKNOWN);
    List<Path> arriving =
        present.stream().filter(file -> !watch(file).done() && SampleSheet.isOne(file)).toList();
    listedLate.removeIf(file -> !watch(file).done());
    for (Path file : Stream.concat(listedLate.stream(), ready.stream()).toList()) {
      // Files that come with their sheet wait for it, and for it to be mended.
      boolean waits =
          arriving.stream().anyMatch(sheet -> covers(sheet, file))
              || lines.candidates(file).stream().anyMatch(line -> line.fault().isPresent());
      if (!waits) {
        news.addAll(take(reception, file));
        listedLate.remove(file);
      }
    }
  }

  private List<Imported> take(Reception reception, Path file) {
    // What was imported before, even if since voided, must not come back at each start.
    Optional<List<Imported>> known =
        hashOf(file)
            .flatMap(
                hash ->
                    store
                        .filing()
                        .lastHolderOf(hash)
                        .map(held -> reception.seenAgain(file, hash, held)));
    List<Imported> fate =
        known.orElseGet(() -> reception.take(file, ReadOptions.DEFAULTS, () -> {}));
    if (known.isPresent() || fate.getFirst() instanceof Imported.Kept || quietFor(file, PATIENCE)) {
      finish(file);
      return fate;
    }
    return List.of();
  }

  private static boolean covers(Path sheet, Path file) {
    Path above = sheet.getParent();
    return above == null || file.startsWith(above);
  }

  private static Optional<String> hashOf(Path file) {
    try {
      return Optional.of(Sha256.of(file));
    } catch (BadFileException _) {
      // Locked by its writer, or gone: importing it will say which.
      return Optional.empty();
    }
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
