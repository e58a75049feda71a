package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.layout.AxisScale;
import org.residua.engine.layout.Layout;
import org.residua.engine.layout.Statistic;
import org.residua.engine.layout.Template;
import org.residua.engine.layout.Tile;
import org.residua.engine.layout.TileAxis;
import org.residua.engine.result.AuthoredEdit;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.result.EditWording;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

/** Edits and templates as a lab keeps them. */
class CaseEditsTest {
  @TempDir Path folder;
  private Lab lab;
  private Staff staff;
  private int seed = 700;

  @BeforeEach
  void equip() {
    lab = Lab.open(folder.resolve("lab"));
    staff = Staff.of(lab.store());
    Tubes.equip(lab, staff);
  }

  @AfterEach
  void close() {
    lab.close();
  }

  @Test
  void aChangeOfMatrixHasAnAuthorKeepsTheGatesAndIsUndone() {
    OpenCase first = take(Tubes.named(200, "P1", "A1"));
    OpenCase edited =
        save(
            first,
            new Edit.RemoveCells(first.analysis().cll().get(0, 5_000)),
            new Edit.SetGates(gates("Mine"), "drew"));
    Spillover matrix = lab.cases().events(first.record(), Recipe.PLAIN).spillover().orElseThrow();
    matrix.matrix()[0][1] += 0.02;
    lab.cases()
        .rescreen(
            staff.reviewer(),
            edited.record(),
            Recipe.PLAIN.withMatrix(matrix),
            Optional.empty(),
            Progress.NONE);

    OpenCase changed = again(first);
    AuthoredEdit step = changed.analysis().history().getFirst();
    assertThat(step.author()).isEqualTo(staff.reviewer().user().name());
    assertThat(EditWording.of(step.edit()))
        .matches("changed the spillover matrix by hand: .* into .* from .*% to .*%");
    assertThat(changed.analysis().gating()).isEqualTo(gates("Mine"));
    assertThatThrownBy(() -> save(changed, new Edit.AddCells(new BitSet())))
        .hasMessageContaining("by itself");

    save(changed);
    OpenCase back = again(first);
    assertThat(back.recipe().matrix()).isNull();
    assertThat(back.analysis().history()).isEqualTo(edited.analysis().history());
    assertThat(back.analysis().result()).isEqualTo(edited.analysis().result());
    assertThat(lab.store().audit().ofCase(first.record().id()).toString())
        .contains("undid: changed the spillover matrix");
    assertThat(lab.store().verify(Progress.NONE).problems()).isEmpty();
  }

  @Test
  void aGateUnderItsOwnMatrixHoldsTheSameCellsAfterAChangeOfMatrix() {
    OpenCase first = take(Tubes.named(200, "P1", "A1"));
    EventTable raw = first.analysis().readout().raw();
    Spillover matrix = raw.spillover().orElseThrow();
    Dimension axis =
        Dimension.of("CD5", Unmixing.Spectra.of("Theirs", raw, matrix), Dimension.UNSCALED);
    Gate gate = new Gate("g", "Theirs", "", Rectangle.of(new Rectangle.Side(axis, 0, 1e9)));
    OpenCase edited = save(first, new Edit.SetGates(Gating.NONE.with(gate), "imported"));
    double[][] other = Stream.of(matrix.matrix()).map(double[]::clone).toArray(double[][]::new);
    other[0][1] += 0.02;
    OpenCase changed =
        lab.cases()
            .rescreen(
                staff.reviewer(),
                edited.record(),
                Recipe.PLAIN.withMatrix(new Spillover(matrix.channels(), other)),
                Optional.empty(),
                Progress.NONE);
    assertThat(changed.analysis().tree().events("g").cardinality())
        .isPositive()
        .isEqualTo(edited.analysis().tree().events("g").cardinality());
  }

  @Test
  void aNewTemplateReachesOnlyCasesThatNobodyHasWorkedOn() {
    OpenCase source = take(Tubes.named(200, "P1", "A1"));
    OpenCase submitted = take(Tubes.named(0, "P2", "A2"));
    OpenCase waiting = take(Tubes.named(200, "P3", "A3"));
    lab.templates().save(staff.technician(), source, template("First"));
    lab.flow().submit(staff.technician(), submitted.record());
    lab.templates().save(staff.technician(), source, template("Second"));

    assertThat(again(submitted).template().number()).isEqualTo(1);
    OpenCase fresh = again(waiting);
    assertThat(fresh.analysis().tree().find("g").orElseThrow().name()).isEqualTo("Second");
    assertThat(fresh.template().template()).isEqualTo(template("Second"));
    // The gate is meant for CLL and holds nothing, yet it clears no tube by itself.
    assertThat(fresh.analysis().result().category()).isEqualTo(Category.DETECTED);
    assertThat(lab.templates().versions(fresh)).hasSize(2);
  }

  @Test
  void aConfirmedCloneIsFollowedInThePatientsNextSample() {
    PlantedClone mantle = PlantedClone.of(4).withVariant(PlantedClone.Variant.MANTLE_LIKE);
    OpenCase first = take(Tubes.named(0, "P1", "A1").withClone(mantle.withCells(4_000)));
    BitSet abnormal = EventSets.either(first.analysis().unexplained(), first.analysis().cll());
    assertThat(
            save(first, new Edit.MarkCells(abnormal, PopulationRole.OTHER_CLONE))
                .record()
                .result()
                .orElseThrow()
                .category())
        .isEqualTo(Category.OTHER_CLONE);

    OpenCase next = take(Tubes.named(0, "P1", "A2").withClone(mantle.withCells(300)));
    assertThat(next.diagnostic()).contains("A1");
    assertThat(next.analysis().result().category()).isEqualTo(Category.OTHER_CLONE);
    assertThat(next.analysis().result().otherCloneCells()).isBetween(220, 400);
  }

  private static Gating gates(String name) {
    return Gating.NONE.with(
        new Gate(
            "g",
            name,
            Population.LEUKOCYTES,
            Rectangle.of(
                new Rectangle.Side(
                    Dimension.of("CD19", Dimension.UNSCALED), 1e8, Double.POSITIVE_INFINITY))));
  }

  private static Template template(String gate) {
    Tile tile =
        new Tile(List.of(new TileAxis("CD19", AxisScale.LOGICLE.between(-500, 1e5))), "g", 2);
    return Template.of(
        gates(gate).withRole("g", PopulationRole.CLL),
        new Layout(List.of(tile)),
        List.of(Statistic.MEAN));
  }

  private OpenCase save(OpenCase open, Edit... edits) {
    return lab.cases().save(staff.technician(), open, List.of(edits));
  }

  private OpenCase again(OpenCase open) {
    return lab.cases().open(open.record().id(), Progress.NONE);
  }

  private OpenCase take(Tube tube) {
    seed++;
    Path file = Tubes.write(folder.resolve(seed + ".fcs"), tube, seed);
    lab.importer()
        .run(staff.technician(), Importer.Request.of(List.of(file)), Progress.NONE, _ -> {});
    return lab.cases()
        .open(lab.screening().runWaiting(Progress.NONE, _ -> {}).getFirst().id(), Progress.NONE);
  }
}
