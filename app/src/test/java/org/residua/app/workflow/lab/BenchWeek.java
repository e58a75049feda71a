package org.residua.app.workflow.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.residua.app.records.Paperwork;
import org.residua.app.records.Staff;
import org.residua.app.records.Store;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.lab.BenchTruth.Person;
import org.residua.engine.work.Progress;

/** Five random days in a new lab: runs with slips, and two people who work on the cases. */
final class BenchWeek {
  static final int DAYS = 5;
  private static final int STEPS_A_DAY = 9;
  private static final List<String> NAMES =
      List.of("Ames, Ann", "Birch, Bo", "Cole, Cy", "Dunn, Di");

  private enum Deed {
    ADVANCE,
    PUT_RIGHT,
    RENAME,
    MOVE,
    MOVE_ONE_TUBE,
    INTERPRET,
    AMEND,
    RETURN,
    OVERRULE,
    MERGE,
    VOID
  }

  /** What someone sets out to do to a case, as they last saw it. */
  private record Step(Deed deed, Session who, CaseRecord seen, Person other) {}

  private final Store store;
  private final Staff staff;
  private final Paperwork paperwork;
  private final Random random;
  private final BenchTruth truth;
  private final BenchTruth.Tally tally;
  private final List<Person> people;

  private BenchWeek(Store store, long seed, BenchTruth.Tally tally) {
    this.store = store;
    this.tally = tally;
    staff = Staff.of(store);
    paperwork = new Paperwork(store, staff);
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    truth = new BenchTruth(store, tally, seed);
    people =
        IntStream.range(0, NAMES.size())
            .mapToObj(
                i ->
                    new Person(
                        "00" + (4711 + 13 * i), NAMES.get(i), LocalDate.of(1950 + i, 4, 3 + 5 * i)))
            .toList();
  }

  static void live(Path folder, long seed, BenchTruth.Tally tally) throws IOException {
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      new BenchWeek(lab.store(), seed, tally).live(lab, folder);
    }
  }

  private void live(Lab lab, Path folder) throws IOException {
    lab.changeSettings(staff.administrator(), Map.of(Setting.DATE_ORDER, "dmy"));
    BenchRuns runs = new BenchRuns(lab, staff.technician(), folder, random, truth, tally, people);
    LocalDate monday = LocalDate.of(2025, 3, 3).plusWeeks(random.nextInt(30));
    for (int day = 0; day < DAYS; day++) {
      runs.run(monday.plusDays(day));
      store.cases().unscreened().forEach(each -> paperwork.screen(each, 100));
      truth.check("screening", Set.of("(automatic)"));
      for (int i = 0; i < STEPS_A_DAY && !truth.cases().isEmpty(); i++) {
        work();
      }
      tally.count("days");
    }
    truth.expect(
        store.verify(Progress.NONE).problems().isEmpty(), BenchTruth.Harm.TRAIL_BROKEN, "the week");
  }

  /** One person's step or, now and then, two people's at the same moment. */
  private void work() {
    Step first = step(truth.cases());
    if (random.nextInt(5) > 0) {
      take(first);
      truth.check(first.deed() + " by " + first.who().login(), Set.of(first.who().login()));
      return;
    }
    Session partner = first.who() == staff.reviewer() ? staff.technician() : staff.reviewer();
    Step other = step(random.nextBoolean() ? List.of(first.seen()) : truth.cases());
    Step second = new Step(other.deed(), partner, other.seen(), other.other());
    CompletableFuture<Void> meanwhile = CompletableFuture.runAsync(() -> take(second));
    take(first);
    meanwhile.join();
    truth.check(first.deed() + " beside " + second.deed(), Set.of("tess", "rex"));
  }

  /** Whether the deed makes sense. Now and then it is tried on a case where it does not. */
  private static boolean suits(Deed deed, CaseRecord of) {
    return switch (deed) {
      case ADVANCE ->
          of.state().open() && (of.state() != CaseState.SUBMITTED || of.mismatches().isEmpty());
      case AMEND -> of.state() == CaseState.SIGNED || of.membership().late();
      case RETURN -> of.state() == CaseState.SUBMITTED;
      case OVERRULE, MERGE, PUT_RIGHT ->
          !of.mismatches().isEmpty() || !of.identity().hasTwoIdentifiers();
      case MOVE_ONE_TUBE -> of.state().open() && of.membership().tubes() > 1;
      case RENAME, MOVE, INTERPRET, VOID -> of.state().open();
    };
  }

  private Step step(List<CaseRecord> cases) {
    Deed deed =
        random.nextInt(5) < 2 ? Deed.ADVANCE : Deed.values()[random.nextInt(Deed.values().length)];
    List<CaseRecord> suitable = cases.stream().filter(each -> suits(deed, each)).toList();
    List<CaseRecord> among = suitable.isEmpty() || random.nextInt(6) == 0 ? cases : suitable;
    CaseRecord seen = among.get(random.nextInt(among.size()));
    boolean reviewer =
        switch (deed) {
          case ADVANCE -> seen.state() == CaseState.SUBMITTED || seen.state() == CaseState.AMENDED;
          case PUT_RIGHT, RENAME, MOVE, MOVE_ONE_TUBE, VOID -> random.nextInt(3) == 0;
          default -> random.nextInt(8) > 0;
        };
    return new Step(
        deed,
        reviewer ? staff.reviewer() : staff.technician(),
        seen,
        people.get(random.nextInt(people.size())));
  }

  private void take(Step step) {
    try {
      tally.count(act(step, step.who(), step.seen()));
    } catch (Refusal.Conflict _) {
      tally.count("overtaken");
    } catch (Refusal _) {
      tally.count("refused");
    }
  }

  private String act(Step step, Session who, CaseRecord seen) {
    Identity was = seen.identity();
    BenchTruth.Draw draw = truth.drawOf(seen);
    Identity right =
        draw.person()
            .over(was)
            .with(Field.ACCESSION, draw.accession())
            .with(Field.COLLECTED, draw.day().toString())
            .with(Field.SPECIMEN, "BLOOD");
    switch (step.deed()) {
      case ADVANCE -> {
        if (who.login().equals("rex")) {
          paperwork.sign(who, seen);
          return seen.membership().tubes() > 1 ? "SIGN_SEVERAL" : "SIGN";
        }
        store.cases().submit(who, seen);
      }
      case PUT_RIGHT -> store.filing().correct(who, seen, right, "checked the form");
      case RENAME -> {
        String fuller = was.has(Field.PATIENT_NAME) ? was.patientName() + " Lee" : "";
        store.filing().correct(who, seen, was.with(Field.PATIENT_NAME, fuller), "middle name");
      }
      case MOVE -> store.filing().correct(who, seen, step.other().over(was), "wrong label");
      case MOVE_ONE_TUBE ->
          store.filing().correctTube(who, seen, step.other().over(was), "wrong label");
      case INTERPRET -> {
        SpecimenRecord specimen = store.specimens().of(seen);
        var words = new Interpretation.Passage("By " + who.login(), specimen.basis(null));
        store
            .specimens()
            .save(
                who,
                specimen.with(specimen.interpretation().with(Interpretation.Part.COMMENT, words)));
      }
      case AMEND -> store.cases().amend(who, seen, "new information");
      case RETURN -> store.cases().sendBack(who, seen, "look again");
      case OVERRULE -> {
        store.filing().overrule(who, seen, "checked the form");
        truth.overruled();
      }
      case MERGE -> merge(who, seen);
      case VOID -> store.cases().makeVoid(who, seen, "clotted");
    }
    return step.deed().name();
  }

  private void merge(Session who, CaseRecord seen) {
    List<CaseRecord> alike = store.patients().lookAlikes(seen);
    store.patients().merge(who, seen, alike.isEmpty() ? seen : alike.getFirst(), "one person");
  }
}
