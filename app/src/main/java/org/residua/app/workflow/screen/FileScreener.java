package org.residua.app.workflow.screen;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Claim;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Mismatch;
import org.residua.app.records.identity.Reconciled;
import org.residua.app.records.identity.SampleAge;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.KeywordFacts;
import org.residua.app.workflow.intake.RunFacts;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.CarryOver;
import org.residua.engine.screen.DiagnosticClone;
import org.residua.engine.screen.Screener;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/** Screens files with one model, or with none. */
public final class FileScreener implements AutoCloseable {

  private final @Nullable Screener screener;
  private final Limits limits;
  private final List<CarryOver.Run> runs = new ArrayList<>();
  private DiagnosticClone diagnosis = DiagnosticClone.NONE;
  private String diagnosticName = "";
  private Dates.Order dates = RunFacts.ANY_ORDER;

  public FileScreener(Optional<AssayModel> model, Device device, Limits limits) {
    screener = model.map(assay -> new Screener(assay, device)).orElse(null);
    this.limits = limits;
  }

  /** Searches every later file for this patient's own clone as well. */
  public void learn(Sample diagnostic, Progress progress) {
    diagnosis = needed(diagnostic).learn(diagnostic, progress);
    diagnosticName = diagnostic.name();
  }

  /**
   * Searches every later file for the clones of a sample as it was reviewed, beside any that are
   * known already. Abnormal cells that nobody has named stand for CLL only if it has no named
   * clone.
   *
   * @throws BadFileException if the sample has another panel
   */
  public void learn(Sample reviewed, List<FoundPopulation> clones) {
    boolean named = clones.stream().anyMatch(each -> each.role() != PopulationRole.SUSPECT);
    DiagnosticClone more =
        needed(reviewed).learn(reviewed, named ? clones : withRole(clones, PopulationRole.CLL));
    diagnosis =
        new DiagnosticClone(
            Stream.concat(diagnosis.cll().stream(), more.cll().stream()).toList(),
            Stream.concat(diagnosis.others().stream(), more.others().stream()).toList());
    diagnosticName = reviewed.name();
  }

  /**
   * Learns a diagnostic sample whose abnormal B cells, a person says, are a clone other than CLL.
   */
  public void learnOtherClone(Sample diagnostic, Progress progress) {
    List<FoundPopulation> clones =
        Analysis.of(
                needed(diagnostic).screen(diagnostic, DiagnosticClone.NONE, limits, progress),
                limits)
            .clones();
    if (clones.isEmpty()) {
      throw new BadFileException(
          diagnostic.name(), "the diagnostic sample holds no abnormal B cells");
    }
    // Beside an abnormal population, typical CLL stays CLL. Alone, it is the clone that was meant.
    boolean beside = clones.stream().anyMatch(each -> each.role() != PopulationRole.CLL);
    learn(
        diagnostic,
        clones.stream()
            .flatMap(
                each ->
                    beside && each.role() == PopulationRole.CLL
                        ? Stream.of(each)
                        : withRole(List.of(each), PopulationRole.OTHER_CLONE).stream())
            .toList());
  }

  private static List<FoundPopulation> withRole(List<FoundPopulation> clones, PopulationRole role) {
    return clones.stream()
        .map(each -> new FoundPopulation(each.name(), role, each.events()))
        .toList();
  }

  private Screener needed(Sample diagnostic) {
    if (screener == null) {
      throw new BadFileException(diagnostic.name(), "a diagnostic sample needs a model");
    }
    return screener;
  }

  /** Says how a date such as 03/11/2026 is read, without which a night's runs lie a month apart. */
  public void readDatesAs(Dates.Order order) {
    dates = order;
  }

  /** Tells of a tube that was run on the cytometer, in case it has left cells behind. */
  public void ranEarlier(Screening tube) {
    runOf(tube).ifPresent(runs::add);
  }

  private Optional<CarryOver.Run> runOf(Screening tube) {
    return RunFacts.times(tube.sample().table().keywords(), dates)
        .map(times -> CarryOver.Run.of(tube, times.start(), times.end()));
  }

  /** Screens a file outside any lab. Its keywords fill in what was not typed. */
  public ScreenedFile screen(EventTable table, Identity typed, Progress progress) {
    progress.report("Gating " + table.name(), 0);
    return conclude(search(Preparation.prepare(table), progress.part(0.3, 1)), typed);
  }

  /** The long part of screening, which any threads may do at once. */
  public Screening search(Sample sample, Progress progress) {
    return screener == null
        ? Screener.withoutModel(sample, progress)
        : screener.screen(sample, diagnosis, limits, progress);
  }

  /** The rest, for one file at a time, since an earlier tube may have left cells in this one. */
  public ScreenedFile conclude(Screening found, Identity typed) {
    EventTable table = found.sample().table();
    List<Claim> claims = new ArrayList<>(Claim.Voice.TYPED.says(typed));
    claims.addAll(KeywordFacts.of(table.keywords(), Dates.Order.UNKNOWN));
    Reconciled said = Reconciled.of(claims);
    Identity who = said.identity();
    Acquisition run = RunFacts.of(table, Dates.Order.UNKNOWN);
    Analysis analysis = flagged(found, who, run);
    List<String> mismatches =
        said.conflicts(run, LocalDate.now(ZoneId.systemDefault())).stream()
            .map(Mismatch::words)
            .toList();
    return new ScreenedFile(analysis, who, run, mismatches, diagnosticName);
  }

  /** The automatic result, with the flags that only the sample's circumstances can raise. */
  public Analysis screen(Sample sample, Identity who, Acquisition run, Progress progress) {
    return flagged(search(sample, progress), who, run);
  }

  private Analysis flagged(Screening found, Identity who, Acquisition run) {
    Screening flagged = runOf(found).map(own -> CarryOver.after(runs, own, found)).orElse(found);
    ranEarlier(found);
    return Analysis.of(age(who, run).map(flagged::withFlag).orElse(flagged), limits);
  }

  @Override
  public void close() {
    if (screener != null) {
      screener.close();
    }
  }

  private static Optional<Flag> age(Identity who, Acquisition run) {
    return Optional.ofNullable(run.time())
        .flatMap(time -> who.date(Field.COLLECTED).map(day -> day.until(time, ChronoUnit.DAYS)))
        .flatMap(days -> SampleAge.caution(days, "run"))
        .map(words -> new Flag(Flag.Kind.OLD_SAMPLE, words));
  }
}
