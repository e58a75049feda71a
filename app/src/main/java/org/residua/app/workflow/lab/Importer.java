package org.residua.app.workflow.lab;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.residua.app.records.Store;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.EventFileFinder;
import org.residua.app.workflow.intake.SampleSheet;
import org.residua.app.workflow.intake.SheetLine;
import org.residua.app.workflow.intake.SheetLines;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.Workbook;

/** Takes files into the lab. The originals are only read. */
public final class Importer {
  /**
   * What to import.
   *
   * @param sheet a sample sheet; without one, any that lies among the files is used
   * @param typed facts that hold for every file, and outrank the sheet's
   * @param reading answers for files that cannot be read without them
   * @param among the paths of the whole import, of which this may be a further try at a part
   */
  public record Request(
      List<Path> paths,
      Optional<Path> sheet,
      Identity typed,
      ReadOptions reading,
      List<Path> among) {
    public Request(List<Path> paths, Optional<Path> sheet, Identity typed, ReadOptions reading) {
      this(paths, sheet, typed, reading, paths);
    }

    public static Request of(List<Path> paths) {
      return new Request(paths, Optional.empty(), Identity.UNKNOWN, ReadOptions.DEFAULTS);
    }

    /** A further try at some files of an import, with the sample sheets that it came with. */
    public Request readAs(ReadOptions answers, List<Path> firstTry) {
      return new Request(paths, sheet, typed, answers, firstTry);
    }
  }

  /** A sheet may list a year's files, of which nobody wants each one named. */
  private static final int MOST_MISSING = 20;

  private final Store store;

  Importer(Store store) {
    this.store = store;
  }

  /**
   * Imports each file that can be read, and tells the listener as soon as it is safely stored. A
   * bad file stops no other, but a bad sheet stops the import before it starts.
   */
  public List<Imported> run(
      Session person, Request request, Progress progress, Consumer<Imported> listener) {
    Session session = person.unattended();
    EventFileFinder found = EventFileFinder.in(request.among());
    boolean whole = request.paths().equals(request.among());
    List<Path> files = whole ? found.events() : EventFileFinder.in(request.paths()).events();
    List<Imported> unread = new ArrayList<>();
    SheetLines sheets = sheets(request, found, unread::add);
    boolean folders = request.paths().stream().allMatch(Files::isDirectory);
    // A sheet that is chosen for a few files may list many that are yet to be asked for.
    if (folders || request.sheet().isEmpty()) {
      store.waitingLines().note(session, SheetLine.listings(sheets.withoutFile()));
    }
    if (files.isEmpty()) {
      throw new Refusal("there is no FCS, LMD or CSV file of events in " + request.paths());
    }
    List<Imported> all = new ArrayList<>();
    Consumer<Imported> tell = listener.andThen(all::add);
    Reception reception = new Reception(store, session, sheets, request.typed());
    for (int i = 0; i < files.size(); i++) {
      Path file = files.get(i);
      double done = i / (double) files.size();
      Runnable alive = () -> progress.report("Importing " + file.getFileName(), done);
      alive.run();
      reception.take(file, request.reading(), alive).forEach(tell);
    }
    if (whole) {
      unread.forEach(tell);
    }
    if (folders) {
      missing(sheets.withoutFile())
          .forEach(reason -> tell.accept(new Imported.Refused(request.paths().getFirst(), reason)));
    }
    return all;
  }

  private SheetLines sheets(Request request, EventFileFinder found, Consumer<Imported> unread) {
    Dates.Order order = Dates.Order.of(store.settings().read());
    Set<Path> named = request.among().stream().map(Path::normalize).collect(Collectors.toSet());
    List<SheetLine> lines = new ArrayList<>();
    Map<Path, SheetLines.Scope> scopes = new HashMap<>();
    for (Path sheet : request.sheet().map(List::of).orElse(found.sheets())) {
      boolean chosen = request.sheet().isPresent() || named.contains(sheet);
      try {
        lines.addAll(SampleSheet.read(sheet, order));
      } catch (BadFileException e) {
        // A workbook that merely lies among the files may be about anything.
        if (chosen || !Workbook.isOne(sheet)) {
          throw e;
        }
        unread.accept(new Imported.Refused(sheet, Failures.describe(e)));
      }
      boolean apart =
          found.events().stream()
              .noneMatch(file -> Objects.equals(file.getParent(), sheet.getParent()));
      boolean anywhere =
          request.sheet().isPresent() || (chosen && apart && found.sheets().size() == 1);
      scopes.put(sheet, anywhere ? SheetLines.Scope.ANYWHERE : SheetLines.Scope.SUBFOLDERS);
    }
    Optional<BadFileException> fault =
        lines.stream().flatMap(line -> line.fault().stream()).findFirst();
    if (fault.isPresent()) {
      throw fault.get();
    }
    return new SheetLines(
        lines, found.events(), sheet -> scopes.getOrDefault(sheet, SheetLines.Scope.FOLDER));
  }

  private static List<String> missing(List<SheetLine> lines) {
    String where = " in the sample sheet, but not in the folder";
    List<String> said = new ArrayList<>();
    lines.stream().limit(MOST_MISSING).forEach(line -> said.add(line.file() + ":" + where));
    if (lines.size() > MOST_MISSING) {
      said.add(lines.size() - MOST_MISSING + " more files are" + where);
    }
    return said;
  }
}
