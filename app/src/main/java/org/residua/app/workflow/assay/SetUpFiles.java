package org.residua.app.workflow.assay;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.residua.app.records.filing.Filing;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.intake.EventFileFinder;
import org.residua.app.workflow.lab.Imported;
import org.residua.app.workflow.lab.Importer;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.work.Progress;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.Sha256;

/** Brings files for training or validation into the lab, where they open as any case does. */
public record SetUpFiles(Lab lab) {

  /** The screened cases that hold the files, and the files that were left out. */
  public record Taken(List<CaseRecord> cases, List<Imported.Refused> refused) {}

  /** A file that is in the lab already stays the case that it is. */
  public Taken take(Session person, List<Path> paths, ReadOptions answers, Progress progress) {
    Session session = person.unattended();
    List<Path> files = EventFileFinder.in(paths).events();
    if (files.isEmpty()) {
      throw new Refusal("there is no FCS, LMD or CSV file of events in " + paths);
    }
    Set<Long> ids = new LinkedHashSet<>();
    List<Imported.Refused> refused = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      Progress part = progress.part(0.3 * i / files.size(), 0.3 * (i + 1) / files.size());
      switch (take(session, files.get(i), answers, part)) {
        case Imported.Kept kept -> ids.add(kept.into().id());
        case Imported.Refused left -> refused.add(left);
      }
    }
    lab.screening().runWaiting(progress.part(0.3, 1), _ -> {});
    List<CaseRecord> cases = new ArrayList<>();
    for (long id : ids) {
      CaseRecord held = lab.index().get(id);
      if (held.analysis() == null) {
        refused.add(new Imported.Refused(Path.of("case " + id), held.summary()));
      } else {
        cases.add(held);
      }
    }
    return new Taken(cases, refused);
  }

  /** The same, for callers that cannot go on without every file. */
  public List<CaseRecord> takeAll(Session session, List<Path> paths, Progress progress) {
    Taken taken = take(session, paths, ReadOptions.DEFAULTS, progress);
    if (!taken.refused().isEmpty()) {
      throw new Refusal(taken.refused().getFirst().reason());
    }
    return taken.cases();
  }

  /**
   * Whether a case can leave the worklist: nobody has worked on it, and it is its specimen's all.
   */
  public static boolean canSetAside(CaseRecord tube) {
    return tube.identity().purpose() == Purpose.FOLLOW_UP
        && tube.membership().tubes() == 1
        && (tube.state() == CaseState.IMPORTED || tube.state() == CaseState.ANALYSED);
  }

  public void setAside(Session session, CaseRecord tube) {
    if (canSetAside(tube)) {
      lab.flow()
          .correct(
              session,
              tube,
              tube.identity().with(Field.PURPOSE, Purpose.SET_UP.name()),
              "Used to set up an assay");
    }
  }

  private Imported take(Session session, Path file, ReadOptions answers, Progress progress) {
    Optional<CaseRecord> held =
        Files.isRegularFile(file) ? lab.index().holderOf(Sha256.of(file)) : Optional.empty();
    if (held.isPresent()) {
      return new Imported.Kept(file, Filing.Fate.DUPLICATE, held.get());
    }
    List<Path> one = List.of(file);
    Imported outcome =
        lab.importer()
            .run(session, Importer.Request.of(one).readAs(answers, one), progress, _ -> {})
            .getFirst();
    if (outcome instanceof Imported.Kept kept && kept.fate() == Filing.Fate.NEW_CASE) {
      setAside(session, lab.index().get(kept.into().id()));
    }
    return outcome;
  }
}
