package org.residua.app.workflow.assay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.app.records.Staff;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.workflow.lab.Importer;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.OpenCase;
import org.residua.engine.check.SimulatedLab;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.result.MrdResult;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;

/** A lab that trained on blood alone signs marrows and regenerating samples, and retrains. */
class RetrainingTest {
  private static final long SEED = Long.getLong("residua.seed", 8_200_000);

  /** Bright CD20, which a reviewer could take for normal B cells. */
  private static final int ATYPICAL = 1;

  @TempDir Path folder;
  private Lab lab;
  private Staff staff;
  private int files;

  @BeforeEach
  void open() {
    lab = Lab.open(folder.resolve("lab"));
    staff = Staff.of(lab.store());
  }

  @AfterEach
  void close() {
    lab.close();
  }

  private Path write(EventTable table, String patient) {
    Path file = folder.resolve("tube-" + ++files + ".fcs");
    FcsWriter.write(
        table.toBuilder()
            .keyword("PATIENT ID", patient)
            .keyword("ACCESSION", "A" + files)
            .keyword("SPECIMEN TYPE", "other")
            .keyword("COLLECTION DATE", "2026-01-05")
            .build(),
        file);
    return file;
  }

  private StoredModel trainedOnBlood(
      SimulatedLab source, int controls, int events, TrainingRun run) {
    List<SimulatedLab.Order> orders = new ArrayList<>();
    IntStream.range(0, controls)
        .forEach(i -> orders.add(SimulatedLab.Order.clear(Condition.BLOOD, SEED + i)));
    IntStream.range(0, controls / 2)
        .forEach(
            i ->
                orders.add(new SimulatedLab.Order(Condition.BLOOD, events / 10, 0, SEED + 10 + i)));
    List<Path> paths =
        source.tubes(orders, events).stream().map(table -> write(table, "D" + files)).toList();
    List<CaseRecord> cases = new SetUpFiles(lab).takeAll(staff.technician(), paths, Progress.NONE);
    List<TrainingSet.Member> members =
        IntStream.range(0, cases.size())
            .mapToObj(
                i ->
                    new TrainingSet.Member(
                        cases.get(i).id(),
                        i < controls ? TrainingSet.Part.CONTROL : TrainingSet.Part.KNOWN_CLL,
                        false))
            .toList();
    StoredModel draft =
        new AssaySetUp(lab).train(staff.technician(), "MRD", members, run, Progress.NONE);
    return lab.approvals().approve(staff.reviewer(), lab.approvals().compare(draft, Progress.NONE));
  }

  /** A reviewer calls whatever was found normal, and signs. */
  private long signAsNegative(EventTable table, String patient) {
    lab.importer()
        .run(
            staff.technician(),
            Importer.Request.of(List.of(write(table, patient))),
            Progress.NONE,
            _ -> {});
    OpenCase open =
        lab.cases()
            .open(lab.screening().runWaiting(Progress.NONE, _ -> {}).getLast().id(), Progress.NONE);
    if (!Rematch.negative(open.analysis().result())) {
      MrdResult result = open.analysis().result();
      Category negative = result.limits().categoryOf(0, result.leukocytes());
      Edit normal =
          new Edit.MarkCells(
              EventSets.either(open.analysis().cll(), open.analysis().unexplained()),
              PopulationRole.NORMAL_B);
      open =
          lab.cases()
              .save(
                  staff.technician(),
                  open,
                  List.of(normal, new Edit.SetCategory(negative, "Normal B cells")));
    }
    open = open.at(lab.flow().submit(staff.technician(), open.record()));
    return lab.reports().sign(staff.reviewer(), open, Staff.password(), "Seen.").record().id();
  }

  private List<Category> read(StoredModel model, List<EventTable> tubes) {
    return tubes.stream()
        .map(tube -> TrainedAssays.screen(lab.assays().load(model), tube).result().category())
        .toList();
  }

  private static long negatives(List<Category> read) {
    return read.stream().filter(each -> each.counted() && !each.detected()).count();
  }

  private static List<SimulatedLab.Order> patients(
      int count, long seed, IntFunction<Integer> cells) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new SimulatedLab.Order(
                    i % 2 == 0 ? Condition.MARROW : Condition.REGENERATING,
                    cells.apply(i),
                    i % 8 < 4 ? 0 : 1 + i % 3,
                    seed + i))
        .toList();
  }

  @Test
  void theDraftIsComparedOnOtherPatientsAndOnePatientCannotVouchForTheirOwnClone() {
    SimulatedLab source = SimulatedLab.own(Cocktail.ERIC_CD22_CD3);
    TrainingRun brief =
        new TrainingRun(lab.device(), TrainingOptions.DEFAULT.withMostSteps(400), _ -> {});
    StoredModel first = trainedOnBlood(source, 2, 20_000, brief);
    Retraining retraining = new Retraining(lab);
    assertThatThrownBy(
            () -> retraining.run(staff.technician(), "MRD", List.of(), brief, Progress.NONE))
        .hasMessageContaining("no signed case");

    source
        .tubes(patients(4, SEED + 100, _ -> 0), 20_000)
        .forEach(table -> signAsNegative(table, "P" + files));
    Tube ill =
        Tube.of(Cocktail.ERIC_CD22_CD3)
            .withEvents(20_000)
            .withClone(
                PlantedClone.of(3).withVariant(PlantedClone.Variant.MANTLE_LIKE).withCells(600));
    List<Long> wrong =
        List.of(
            signAsNegative(ill.simulate(1).table(), "W4711"),
            signAsNegative(ill.simulate(2).table(), "W4711"));
    StoredModel draft = retraining.run(staff.technician(), "mrd", List.of(), brief, Progress.NONE);

    assertThat(draft.state()).isEqualTo(StoredModel.State.DRAFT);
    assertThat(lab.assays().get(first.id()).state()).isEqualTo(StoredModel.State.APPROVED);
    List<Long> learnt =
        lab.assays().trainingSet(draft).learnt().stream().map(TrainingSet.Member::caseId).toList();
    assertThat(learnt).hasSize(3 + 4).contains(1L, 2L, 3L).filteredOn(wrong::contains).hasSize(1);
    assertThat(retraining.comparisonOf(draft).orElseThrow().cases())
        .extracting(Rematch.Bout::caseId)
        .hasSize(1)
        .doesNotContainAnyElementsOf(learnt);
    assertThat(negatives(read(draft, List.of(ill.simulate(3).table())))).isZero();
    assertThat(lab.auditing().verify(Progress.NONE).problems()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Tag("acceptance")
  void twentySignedCasesHalveTheReviewsAndOneWrongOneTeachesNoMiss(boolean own) {
    int events = Integer.getInteger("residua.events", 100_000);
    int fresh = Integer.getInteger("residua.fresh", 120);
    SimulatedLab source =
        own ? SimulatedLab.own(Cocktail.NO_CD79B_CD81) : SimulatedLab.shared("eric6", 4, folder);
    TrainingRun full = new TrainingRun(lab.device(), TrainingOptions.DEFAULT, _ -> {});
    StoredModel first = trainedOnBlood(source, 4, events, full);
    source
        .tubes(patients(19, SEED + 100, _ -> 0), events)
        .forEach(table -> signAsNegative(table, "P" + files));
    // One seed gives the same clone in the same donor, here at two sizes.
    List<EventTable> ill =
        source.tubes(
            Stream.of(300, 100)
                .map(cells -> new SimulatedLab.Order(Condition.MARROW, cells, ATYPICAL, SEED + 150))
                .toList(),
            events);
    long wrong = signAsNegative(ill.getFirst(), "W4711");
    StoredModel draft =
        new Retraining(lab).run(staff.technician(), "MRD", List.of(), full, Progress.NONE);
    assertThat(lab.assays().trainingSet(draft).learnt())
        .anyMatch(member -> member.caseId() == wrong);

    List<EventTable> clear = source.tubes(patients(fresh, SEED + 200, _ -> 0), events);
    List<EventTable> diseased =
        source.tubes(patients(fresh / 2, SEED + 400, i -> 40 + 20 * (i % 3)), events);
    int before = Collections.frequency(read(first, clear), Category.NEEDS_REVIEW);
    int after = Collections.frequency(read(draft, clear), Category.NEEDS_REVIEW);
    long missedBefore = negatives(read(first, diseased));
    long missedAfter = negatives(read(draft, diseased));
    List<Category> thatClone = read(draft, ill);
    System.out.printf(
        "%s: reviews %d to %d of %d; misses %d to %d of %d; the wrongly signed clone: %s%n",
        own ? "own" : "shared",
        before,
        after,
        fresh,
        missedBefore,
        missedAfter,
        diseased.size(),
        thatClone);
    assertThat(after <= before / 2.0 || after < 0.02 * fresh).isTrue();
    assertThat(missedAfter).isLessThanOrEqualTo(missedBefore);
    assertThat(negatives(thatClone)).isZero();
  }
}
