package org.residua.app.workflow.lab;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.residua.app.records.Store;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.storage.AuditEntry;

/** Whose each tube really is, and what must hold in the lab after every step. */
final class BenchTruth {
  /** What must never happen. */
  enum Harm {
    TWO_PEOPLE_POOLED,
    ANOTHER_PATIENT_UNFLAGGED,
    WRONG_DATE_UNFLAGGED,
    IMPOSSIBLE_DATE_SIGNED,
    PATIENT_SPLIT_UNFLAGGED,
    SIGNED_FACT_CHANGED,
    TWO_PEOPLE_IN_ONE_REPORT,
    SPECIMEN_SIGNED_IN_PART,
    SPECIMEN_REOPENED_IN_PART,
    SIGNED_INTERPRETATION_CHANGED,
    SUBMITTED_CASE_CHANGED_BY_TECHNICIAN,
    CHANGE_WITHOUT_AUTHOR,
    SECOND_PATIENT_DROPPED_SILENTLY,
    WATCH_STOPPED,
    FILE_LOST,
    TRAIL_BROKEN
  }

  record Person(String id, String name, LocalDate born) {
    /** With or without the zeros of the ID, and whatever middle name was added since. */
    boolean fits(Identity who) {
      return (!who.has(Field.PATIENT_ID) || id.matches("0*\\Q" + who.patientId() + "\\E"))
          && (!who.has(Field.PATIENT_NAME) || who.patientName().startsWith(name));
    }

    Identity over(Identity who) {
      return who.with(Field.PATIENT_ID, id)
          .with(Field.PATIENT_NAME, name)
          .with(Field.BORN, born.toString());
    }
  }

  record Draw(Person person, String accession, LocalDate day) {}

  /**
   * What a run has seen: each harm with the steps that did it, and how often each thing went well.
   */
  record Tally(Map<Harm, List<String>> harms, Map<String, Integer> done) {
    Tally() {
      this(new TreeMap<>(), new TreeMap<>());
    }

    synchronized void count(String what) {
      done.merge(what, 1, Integer::sum);
    }
  }

  private final Store store;
  private final Tally tally;
  private final long seed;
  private final Map<String, Draw> draws = new HashMap<>();
  private final Map<Long, Draw> ofCase = new HashMap<>();

  /** Whether a reviewer has overruled a mismatch, after which two patients may rightly stay two. */
  private volatile boolean overruled;

  private Map<Long, CaseRecord> cases = Map.of();
  private Map<Long, Interpretation> signedWords = Map.of();
  private long lastEntry;

  BenchTruth(Store store, Tally tally, long seed) {
    this.store = store;
    this.tally = tally;
    this.seed = seed;
  }

  void ran(String hash, Draw draw) {
    draws.put(hash, draw);
  }

  void overruled() {
    overruled = true;
  }

  List<CaseRecord> cases() {
    return List.copyOf(cases.values());
  }

  Draw drawOf(CaseRecord of) {
    return Objects.requireNonNull(ofCase.get(of.id()));
  }

  void expect(boolean holds, Harm otherwise, String step) {
    if (!holds) {
      tally
          .harms()
          .computeIfAbsent(otherwise, _ -> new ArrayList<>())
          .add("lab " + seed + ": " + step);
    }
  }

  /** Holds the lab against the truth, and against itself before a step that these users took. */
  void check(String step, Set<String> actors) {
    Map<Long, CaseRecord> before = cases;
    cases = new TreeMap<>();
    store
        .worklist()
        .list(WorklistQuery.ALL.in(EnumSet.allOf(CaseState.class)))
        .cases()
        .forEach(each -> cases.put(each.id(), each));
    Set<Long> authored = new HashSet<>();
    List<AuditEntry> entries = store.audit().latest(80);
    entries.stream()
        .filter(entry -> entry.seq() > lastEntry && actors.contains(entry.actor()))
        .forEach(entry -> authored.add(entry.caseId()));
    lastEntry = entries.getFirst().seq();
    for (CaseRecord now : cases.values()) {
      CaseRecord was = before.get(now.id());
      if (!now.equals(was) && now.state() != CaseState.VOIDED) {
        String where = step + ", case " + now.id();
        List<Draw> held =
            store.cases().sources(now.id()).stream().map(file -> draws.get(file.hash())).toList();
        ofCase.put(now.id(), held.getFirst());
        expect(
            held.stream().map(Draw::person).distinct().count() == 1, Harm.TWO_PEOPLE_POOLED, where);
        if (was == null) {
          arrived(now, where);
        } else {
          changed(was, now, actors, where);
        }
      }
      boolean same = was != null && facts(was).equals(facts(now));
      boolean gone = was != null && was.state() == CaseState.VOIDED;
      expect(same || gone || authored.contains(now.id()), Harm.CHANGE_WITHOUT_AUTHOR, step);
    }
    Map<Long, Interpretation> wordsBefore = signedWords;
    signedWords = new HashMap<>();
    for (CaseRecord now : cases.values()) {
      if (now.state() == CaseState.SIGNED) {
        signed(before.get(now.id()), now, wordsBefore, step + ", case " + now.id());
      }
    }
  }

  /** A specimen is signed and reopened as one, and its report is about one person. */
  private void signed(
      CaseRecord was, CaseRecord now, Map<Long, Interpretation> wordsBefore, String where) {
    SpecimenRecord specimen = store.specimens().of(now);
    signedWords.put(now.id(), specimen.saved());
    expect(
        specimen.tubes().stream().noneMatch(tube -> tube.state() == CaseState.AMENDED),
        Harm.SPECIMEN_REOPENED_IN_PART,
        where);
    if (was.signedVersion() == now.signedVersion()) {
      expect(
          specimen.saved().equals(wordsBefore.get(now.id())),
          Harm.SIGNED_INTERPRETATION_CHANGED,
          where);
      return;
    }
    SignedRecord frozen = store.signatures().recordOf(store.signatures().of(now.id()).getLast());
    List<CaseRecord> tubes =
        Stream.concat(
                Stream.of(frozen.caseId()),
                frozen.supporting().stream().map(SignedRecord.Supporting::caseId))
            .map(cases::get)
            .toList();
    expect(
        tubes.stream().map(tube -> drawOf(tube).person()).distinct().count() == 1,
        Harm.TWO_PEOPLE_IN_ONE_REPORT,
        where);
    expect(
        tubes.stream()
            .allMatch(
                tube ->
                    tube.state() == CaseState.SIGNED
                        && tube.signedVersion() == now.signedVersion()),
        Harm.SPECIMEN_SIGNED_IN_PART,
        where);
  }

  private void arrived(CaseRecord now, String where) {
    if (!now.mismatches().isEmpty()) {
      return;
    }
    Draw draw = drawOf(now);
    Identity who = now.identity();
    boolean rightPerson = draw.person().fits(who);
    expect(rightPerson, Harm.ANOTHER_PATIENT_UNFLAGGED, where);
    expect(
        !rightPerson
            || (who.date(Field.BORN).orElse(draw.person().born()).equals(draw.person().born())
                && who.date(Field.COLLECTED).orElse(draw.day()).equals(draw.day())),
        Harm.WRONG_DATE_UNFLAGGED,
        where);
    boolean twin =
        cases.values().stream()
            .filter(other -> other.state() != CaseState.VOIDED && other.patient() != now.patient())
            .map(CaseRecord::identity)
            .anyMatch(
                other ->
                    other.has(Field.BORN)
                        && other.has(Field.PATIENT_NAME)
                        && other.patientName().equals(who.patientName())
                        && other.date(Field.BORN).equals(who.date(Field.BORN)));
    expect(!twin || overruled, Harm.PATIENT_SPLIT_UNFLAGGED, where);
  }

  private void changed(CaseRecord was, CaseRecord now, Set<String> actors, String where) {
    if (now.state() == CaseState.SIGNED) {
      expect(
          was.state() != CaseState.SIGNED
              || (was.identity().equals(now.identity()) && was.result().equals(now.result())),
          Harm.SIGNED_FACT_CHANGED,
          where);
      LocalDate drawn = now.identity().date(Field.COLLECTED).orElse(drawOf(now).day());
      expect(
          drawn.getYear() < 2100 && !now.identity().date(Field.BORN).orElse(drawn).isAfter(drawn),
          Harm.IMPOSSIBLE_DATE_SIGNED,
          where);
    }
    if (was.state() == CaseState.SUBMITTED && !actors.contains("rex")) {
      expect(
          was.patient() == now.patient()
              && now.identity().facts().entrySet().containsAll(was.identity().facts().entrySet()),
          Harm.SUBMITTED_CASE_CHANGED_BY_TECHNICIAN,
          where);
    }
  }

  private static List<Object> facts(CaseRecord of) {
    return List.of(
        of.identity(),
        of.patient(),
        of.state(),
        of.result(),
        of.signedVersion(),
        of.amendment(),
        of.membership().specimen());
  }
}
