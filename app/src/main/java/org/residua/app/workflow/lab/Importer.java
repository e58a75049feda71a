package org.residua.app.workflow.lab;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.Acquisition;
import org.residua.app.records.CaseAction;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.Claim;
import org.residua.app.records.Filing;
import org.residua.app.records.Identity;
import org.residua.app.records.LabSettings;
import org.residua.app.records.Policy;
import org.residua.app.records.Reconciled;
import org.residua.app.records.Refusal;
import org.residua.app.records.Session;
import org.residua.app.records.Setting;
import org.residua.app.records.Store;
import org.residua.app.records.StoredReading;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.EventFileFinder;
import org.residua.app.workflow.intake.KeywordFacts;
import org.residua.app.workflow.intake.NamePattern;
import org.residua.app.workflow.intake.RunFacts;
import org.residua.app.workflow.intake.SampleSheet;
import org.residua.engine.work.Errand;
import org.residua.engine.work.Progress;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Overlap;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.Sha256;

/** Takes files into the lab. The originals are only read. */
public final class Importer {
  /**
   * What to import.
   *
   * @param sheet a sample sheet; without one, any that lies among the files is used
   * @param typed facts that hold for every file, and outrank the sheet's
   * @param reading answers for files that cannot be read without them
   */
  public record Request(
      List<Path> paths, Optional<Path> sheet, Identity typed, ReadOptions reading) {
    public static Request of(List<Path> paths) {
      return new Request(paths, Optional.empty(), Identity.UNKNOWN, ReadOptions.DEFAULTS);
    }

    /** A further try at some files of an import, with the sample sheets that it came with. */
    public Request readAs(ReadOptions answers, List<Path> firstTry) {
      List<Path> sheets =
          paths.equals(firstTry) ? List.of() : EventFileFinder.in(firstTry).sheets();
      return new Request(
          Stream.concat(paths.stream(), sheets.stream()).toList(), sheet, typed, answers);
    }
  }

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
    LabSettings settings = store.settings().read();
    EventFileFinder found = EventFileFinder.in(request.paths());
    SampleSheet sheet = sheet(request.sheet().map(List::of).orElse(found.sheets()), settings);
    List<Path> files = found.events();
    if (files.isEmpty()) {
      throw new Refusal("there is no FCS, LMD or CSV file of events in " + request.paths());
    }
    List<Imported> all = new ArrayList<>();
    Consumer<Imported> tell = listener.andThen(all::add);
    Map<SampleSheet.Row, List<Path>> named = sheet.filesOfRows(files);
    for (Path file : files) {
      double done = all.size() / (double) files.size();
      Runnable alive = () -> progress.report("Importing " + file.getFileName(), done);
      alive.run();
      tell.accept(
          take(
              session,
              file,
              request.reading(),
              () -> request.typed().orElse(sheet.about(file, named)),
              alive));
    }
    if (request.paths().stream().allMatch(Files::isDirectory)) {
      for (SampleSheet.Row row : sheet.rows()) {
        if (!named.containsKey(row)) {
          String reason = row.file() + ": in the sample sheet, but not in the folder";
          tell.accept(new Imported.Refused(request.paths().getFirst(), reason));
        }
      }
    }
    return all;
  }

  static SampleSheet sheet(List<Path> sheets, LabSettings settings) {
    return SampleSheet.readAll(sheets, Dates.Order.of(settings));
  }

  /** {@code alive} runs between the slow steps, where cancelling leaves nothing filed. */
  Imported take(
      Session session, Path file, ReadOptions reading, Supplier<Identity> listed, Runnable alive) {
    try {
      Filing.Filed filed = file(session, file, reading, listed.get(), alive);
      return new Imported.Kept(file, filed.fate(), filed.into());
    } catch (AmbiguousFileException doubt) {
      // A file that is in the lab has had its answer.
      return store
          .filing()
          .holderOf(Sha256.of(file))
          .<Imported>map(holder -> new Imported.Kept(file, Filing.Fate.DUPLICATE, holder))
          .orElseGet(
              () -> new Imported.Refused(file, Failures.describe(doubt), Optional.of(doubt)));
    } catch (BadFileException e) {
      return new Imported.Refused(file, Failures.describe(e));
    }
  }

  private Filing.Filed file(
      Session session, Path file, ReadOptions reading, Identity listed, Runnable alive) {
    EventTable table = Errand.await(() -> EventFiles.read(file, reading), alive);
    alive.run();
    String hash = table.sources().getFirst().sha256();
    Optional<CaseRecord> holder = store.filing().holderOf(hash);
    if (holder.isPresent()) {
      return new Filing.Filed(
          Filing.Fate.DUPLICATE, completed(session, file, holder.get(), listed));
    }
    if (!Errand.await(() -> store.files().put(file), alive).equals(hash)) {
      throw new BadFileException(file, "it changed while it was read; import it again");
    }
    alive.run();
    LabSettings settings = store.settings().read();
    Dates.Order order = Dates.Order.of(settings);
    Identity named = new NamePattern(settings.get(Setting.NAME_PATTERN)).read(table.name(), order);
    List<Claim> claims = new ArrayList<>(Claim.Voice.SHEET.says(listed));
    claims.addAll(Claim.Voice.FILE_NAME.says(named));
    claims.addAll(KeywordFacts.of(table.keywords(), order));
    Reconciled said = Reconciled.of(claims);
    Identity who = said.identity();
    Acquisition run = RunFacts.of(table, order);
    return store
        .filing()
        .add(
            session,
            new Filing.Arrival(
                hash,
                RunFacts.fingerprint(table),
                overlapping(table, who, run),
                run,
                said,
                Optional.empty(),
                StoredReading.of(table, reading)));
  }

  private Set<Long> overlapping(EventTable table, Identity who, Acquisition run) {
    return store.filing().joinable(who, run).stream()
        .filter(held -> CaseFiles.of(store, held).anyMatch(part -> Overlap.between(part, table)))
        .map(CaseRecord::id)
        .collect(Collectors.toSet());
  }

  /** A folder is often imported again with the sheet that was forgotten the first time. */
  private CaseRecord completed(Session session, Path file, CaseRecord held, Identity listed) {
    if (held.identity().speaksOfAnother(listed)) {
      throw new BadFileException(
          file, "its content is in case " + held.id() + " already, under other details");
    }
    Identity fuller = held.identity().orElse(listed);
    if (fuller.equals(held.identity())
        || !Policy.allows(session.user(), CaseAction.CORRECT, held)) {
      return held;
    }
    try {
      return store.filing().correct(session, held, fuller, "");
    } catch (Refusal e) {
      throw new BadFileException(file, "is in case " + held.id() + ", and " + e.getMessage(), e);
    }
  }
}
