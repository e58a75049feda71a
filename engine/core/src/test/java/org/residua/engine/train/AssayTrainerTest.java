package org.residua.engine.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Antigen;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.Fault;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.BadFileException;

class AssayTrainerTest {
  private static final Cocktail PANEL = Cocktail.ERIC_CD22_CD3;
  private static final Tube TUBE = Tube.of(PANEL).withLeukocytes(40_000);
  private static final TrainingOptions BRIEF = TrainingOptions.DEFAULT.withMostSteps(600);

  /** Writes the model that {@link #oneSeedGivesTheSameBytesInAColdJvmOnOneThread} compares. */
  public static void main(String[] args) {
    ModelFile.write(tiny(false), Path.of(args[0]));
  }

  @Test
  void oneSeedGivesTheSameBytesInAColdJvmOnOneThread(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path file = folder.resolve("cold.residua");
    Process cold =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "-XX:ActiveProcessorCount=1",
                "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",
                "-cp",
                System.getProperty("java.class.path"),
                AssayTrainerTest.class.getName(),
                file.toString())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    byte[] warm = ModelFile.bytes(tiny(false));
    assertThat(cold.waitFor()).isZero();
    assertThat(file).hasBinaryContent(warm);
  }

  @Test
  void aLabelColumnNeverReachesTheModel() {
    assertThat(ModelFile.bytes(tiny(true))).isEqualTo(ModelFile.bytes(tiny(false)));
  }

  @Test
  void controlsAloneSufficeEvenIfOneHidesAClone() {
    PlantedClone clone = PlantedClone.of(41).withCells(120);
    List<TrainedAssays.EventSource> controls =
        new ArrayList<>(TrainedAssays.controls(PANEL, 2, 50_000, 4, Condition.BLOOD));
    controls.add(() -> TUBE.withClone(clone).simulate(42).table());
    AssayModel model = TrainedAssays.train(controls, List.of(), BRIEF);
    assertThat(model.origin().files().get(2).cloneCells()).isCloseTo(120, withinPercentage(15));
    assertThat(model.origin().notes().getFirst()).contains("given as a control but holds");
    assertThat(
            TrainedAssays.screen(model, TUBE.withClone(clone).simulate(43).table())
                .result()
                .cllCells())
        .isCloseTo(120, withinPercentage(10));
  }

  @Test
  void kappaCd38NegativeClonesTeachALambdaCd38PositiveOne() {
    PlantedClone other =
        PlantedClone.of(44)
            .withLightChain(PlantedClone.LightChain.LAMBDA)
            .withCd38(true)
            .withCells(100);
    Tube tube = Tube.of(Cocktail.EXTENDED).withLeukocytes(40_000).withClone(other);
    Analysis found =
        TrainedAssays.screen(TrainedAssays.small(Cocktail.EXTENDED), tube.simulate(45).table());
    assertThat(found.result().cllCells()).isCloseTo(100, withinPercentage(10));
    assertThat(found.tree().summaries().getFirst().phenotype().lightChains().words())
        .isEqualTo("lambda-restricted");
  }

  @Test
  void tooFewMarkersNeverGiveMoreThanReview() {
    Cocktail poor =
        PANEL
            .without(Antigen.CD43)
            .without(Antigen.CD79B)
            .without(Antigen.CD81)
            .without(Antigen.CD22);
    AssayModel model =
        TrainedAssays.train(
            TrainedAssays.controls(poor, 1, 20_000, 5, Condition.BLOOD),
            List.of(),
            BRIEF.withMostSteps(200));
    Tube heavy = Tube.of(poor).withEvents(20_000).withClone(PlantedClone.of(46).withFraction(0.3));
    var result = TrainedAssays.screen(model, heavy.simulate(46).table()).result();
    assertThat(result.category()).isEqualTo(Category.NEEDS_REVIEW);
    assertThat(result.flags()).extracting(Flag::kind).contains(Flag.Kind.TOO_FEW_MARKERS);
  }

  @Test
  void filesThatWouldMisleadAreRefusedByName() {
    TrainedAssays.EventSource healthy = () -> TUBE.simulate(47).table();
    assertRefused(healthy, () -> TUBE.simulate(48).table(), "48.fcs: given as known CLL");
    assertRefused(
        healthy,
        () -> Tube.of(Cocktail.ERIC_CD45).withEvents(9000).simulate(49).table(),
        "lacks CD22, CD3");
    assertRefused(
        () -> TUBE.withFault(Fault.MISSING_MATRIX).simulate(50).table(), healthy, "50.fcs: unfit");
  }

  private static void assertRefused(
      TrainedAssays.EventSource control, TrainedAssays.EventSource cll, String words) {
    assertThatThrownBy(() -> TrainedAssays.train(List.of(control), List.of(cll), BRIEF))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining(words);
  }

  private static AssayModel tiny(boolean labelled) {
    var control = TUBE.withLeukocytes(20_000).simulate(51);
    var patient =
        TUBE.withLeukocytes(8000).withClone(PlantedClone.of(52).withFraction(0.2)).simulate(52);
    return TrainedAssays.train(
        List.of(() -> labelled ? control.labelled("label") : control.table()),
        List.of(() -> labelled ? patient.labelled("label") : patient.table()),
        BRIEF.withMostSteps(200));
  }
}
