package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.Store;
import org.residua.app.records.filing.Filing;
import org.residua.app.records.filing.StoredReading;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Claim;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.identity.Reconciled;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.KeywordFacts;
import org.residua.app.workflow.intake.NamePattern;
import org.residua.app.workflow.intake.RunFacts;
import org.residua.app.workflow.intake.SheetLine;
import org.residua.app.workflow.intake.SheetLines;
import org.residua.engine.work.Errand;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Overlap;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.Sha256;

/** Gathers what is said about each file of an import or a watched folder, and files it. */
final class Reception {
  private final Store store;
  private final Session session;
  private final SheetLines sheets;
  private final Identity typed;
  private final Dates.Order order;
  private final NamePattern names;

  Reception(Store store, Session session, SheetLines sheets, Identity typed) {
    this.store = store;
    this.session = session;
    this.sheets = sheets;
    this.typed = typed;
    LabSettings settings = store.settings().read();
    order = Dates.Order.of(settings);
    names = new NamePattern(settings.get(Setting.NAME_PATTERN));
  }

  /**
   * The file's fate, and after it a word on any line of a sheet that was passed over.
   *
   * @param alive runs between the slow steps, where cancelling leaves nothing filed
   */
  List<Imported> take(Path file, ReadOptions reading, Runnable alive) {
    try {
      return read(file, reading, alive);
    } catch (BadFileException e) {
      store.waitingLines().note(session, SheetLine.listings(sheets.candidates(file)));
      return List.of(new Imported.Refused(file, Failures.describe(e)));
    }
  }

  /**
   * What there is to say when a watched folder holds a file that the lab has had. Its case is left
   * alone, as a new sheet may be meant for a file that is about to take this one's place.
   */
  List<Imported> seenAgain(Path file, String hash, CaseRecord held) {
    try {
      Optional<SheetLine> line = pairing(file, hash).line();
      if (line.flatMap(each -> store.filing().fileOfLine(each.key())).isPresent()) {
        return List.of();
      }
      if (held.state() == CaseState.VOIDED) {
        if (line.filter(each -> held.identity().speaksOfAnother(each.identity())).isPresent()) {
          throw new BadFileException(
              file,
              "its content was in case %d, which is voided; import it to give it other details"
                  .formatted(held.id()));
        }
        line.ifPresent(each -> store.filing().spendLine(session, each.key(), hash));
      } else if (!completed(file, hash, held, line).equals(held.identity())) {
        throw new BadFileException(
            file,
            "is in case %d already, without the details that came later; import it to add them"
                .formatted(held.id()));
      }
      return List.of();
    } catch (BadFileException e) {
      return List.of(new Imported.Refused(file, Failures.describe(e)));
    }
  }

  private List<Imported> read(Path file, ReadOptions reading, Runnable alive) {
    EventTable table;
    try {
      table = Errand.await(() -> EventFiles.read(file, reading), alive);
    } catch (AmbiguousFileException doubt) {
      // A file that is in the lab has had its answer.
      String hash = Sha256.of(file);
      return List.of(
          store
              .filing()
              .holderOf(hash)
              .map(held -> again(file, hash, held))
              .orElseGet(
                  () -> new Imported.Refused(file, Failures.describe(doubt), Optional.of(doubt))));
    }
    alive.run();
    String hash = table.sources().getFirst().sha256();
    Optional<CaseRecord> holder = store.filing().holderOf(hash);
    if (holder.isPresent()) {
      return List.of(again(file, hash, holder.get()));
    }
    SheetLines.Pairing pairing = pairing(file, hash);
    if (!Errand.await(() -> store.files().put(file), alive).equals(hash)) {
      throw new BadFileException(file, "it changed while it was read; import it again");
    }
    alive.run();
    Filing.Filed filed = store.filing().add(session, arrival(file, table, reading, pairing.line()));
    if (filed.fate() == Filing.Fate.DUPLICATE) {
      // Another PC was quicker.
      return List.of(again(file, hash, filed.into()));
    }
    List<Imported> said = new ArrayList<>();
    said.add(new Imported.Kept(file, filed.fate(), filed.into()));
    pairing
        .passedOver()
        .map(
            why ->
                "%s: case %d has no details from the sample sheet, since %s"
                    .formatted(file.getFileName(), filed.into().id(), why))
        .ifPresent(words -> said.add(new Imported.Refused(file, words)));
    return said;
  }

  private Filing.Arrival arrival(
      Path file, EventTable table, ReadOptions reading, Optional<SheetLine> line) {
    Acquisition run = RunFacts.of(table, order);
    List<Claim> keywords = KeywordFacts.of(table.keywords(), order);
    boolean leftOver = line.filter(each -> isLeftOver(each, run, keywords)).isPresent();
    List<Claim> claims =
        claims(line, leftOver ? Claim.Voice.LEFT_OVER : Claim.Voice.SHEET, Optional.of(file));
    claims.addAll(keywords);
    Reconciled said = Reconciled.of(claims);
    return new Filing.Arrival(
        table.sources().getFirst().sha256(),
        RunFacts.fingerprint(table),
        overlapping(table, said.identity(), run),
        run,
        said,
        line.map(SheetLine::listing),
        StoredReading.of(table, reading));
  }

  /** Whether a line may be meant for an earlier tube, and the file does not bear it out. */
  private boolean isLeftOver(SheetLine line, Acquisition run, List<Claim> keywords) {
    Identity listed = line.identity();
    return Stream.concat(
                Stream.of(run.fileName(), typed.patientId(), typed.accession()),
                keywords.stream().map(Claim::text))
            .noneMatch(listed::isNamedIn)
        && store.waitingLines().isLeftOver(line.key(), listed, run);
  }

  private List<Claim> claims(Optional<SheetLine> line, Claim.Voice as, Optional<Path> named) {
    List<Claim> claims = new ArrayList<>(Claim.Voice.TYPED.says(typed));
    line.ifPresent(each -> claims.addAll(as.says(each.identity())));
    named
        .map(file -> names.read(String.valueOf(file.getFileName()), order))
        .ifPresent(said -> claims.addAll(Claim.Voice.FILE_NAME.says(said)));
    return claims;
  }

  private SheetLines.Pairing pairing(Path file, String hash) {
    return sheets.of(file, hash, store.filing()::fileOfLine);
  }

  private Set<Long> overlapping(EventTable table, Identity who, Acquisition run) {
    return store.filing().joinable(who, run).stream()
        .filter(held -> CaseFiles.of(store, held).anyMatch(part -> Overlap.between(part, table)))
        .map(CaseRecord::id)
        .collect(Collectors.toSet());
  }

  /** A folder is often imported again with the sheet that was forgotten the first time. */
  private Imported again(Path file, String hash, CaseRecord held) {
    Identity fuller = completed(file, hash, held, pairing(file, hash).line());
    // A set-up file that is imported as a sample must not stay off the worklist.
    boolean setAside = fuller.purpose() == Purpose.SET_UP;
    fuller = setAside ? fuller.with(Field.PURPOSE, "") : fuller;
    String reason = setAside ? "Imported again as a sample" : "";
    boolean completes =
        !fuller.equals(held.identity()) && Policy.allows(session.user(), CaseAction.CORRECT, held);
    try {
      CaseRecord now = completes ? store.filing().correct(session, held, fuller, reason) : held;
      return new Imported.Kept(file, Filing.Fate.DUPLICATE, now);
    } catch (Refusal.Outage e) {
      throw e;
    } catch (Refusal e) {
      throw new BadFileException(file, "is in case " + held.id() + ", and " + e.getMessage(), e);
    }
  }

  /** A case's details with what is now said of its file, unless that is of another sample. */
  private Identity completed(Path file, String hash, CaseRecord held, Optional<SheetLine> line) {
    String name = String.valueOf(file.getFileName());
    boolean copy = store.cases().sources(held.id()).stream().noneMatch(s -> s.name().equals(name));
    Reconciled said =
        Reconciled.of(claims(line, Claim.Voice.SHEET, copy ? Optional.of(file) : Optional.empty()));
    if (held.identity().speaksOfAnother(said.identity())) {
      if (copy) {
        // One tube was saved under two names, and nothing says that the first is the right one.
        store.filing().dispute(session, held.id(), name, said.claims());
      }
      throw new BadFileException(
          file, "its content is in case " + held.id() + " already, under other details");
    }
    Identity fuller = held.identity().orElse(said.identity());
    if (!fuller.equals(held.identity())
        && line.filter(each -> isLeftOver(each, held.acquisition(), List.of())).isPresent()) {
      throw new BadFileException(
          file,
          "is in case %d, and %s may be meant for an earlier tube of that name; type the details in"
              .formatted(held.id(), line.orElseThrow().place()));
    }
    line.ifPresent(each -> store.filing().spendLine(session, each.key(), hash));
    return fuller;
  }
}
