package org.residua.app.workflow.demo;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.quality.LeveyJennings;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.train.AssayTrainer;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.work.Progress;

/** The demo's donors and patients. Every name and every cell is made up. */
final class DemoCohort {
  static final String ASSAY = "ERIC 8-colour (simulated)";

  private static final Cocktail PANEL = Cocktail.ERIC_CD22_CD3;
  private static final int FULL = 540_000;

  /** Enough beyond those that set the limits for the charts to show them. */
  private static final int CONTROL_RUNS = LeveyJennings.FIRST_RUNS + 4;

  private static final DateTimeFormatter FCS_DATE =
      DateTimeFormatter.ofPattern("dd-MMM-yyyy", Locale.US);

  /** A tube with its file's name and its seed. */
  record Draw(String name, Tube tube, long seed) {
    SimulatedSample simulate() {
      return tube.simulate(seed);
    }
  }

  private record Patient(String id, String name, String born, PlantedClone cll) {}

  private static final Patient ALDER =
      new Patient("DEMO-101", "Alder, Alice", "1956-03-14", PlantedClone.of(11));
  private static final Patient BIRCH =
      new Patient(
          "DEMO-102",
          "Birch, Bruno",
          "1949-08-02",
          PlantedClone.of(12).withLightChain(PlantedClone.LightChain.LAMBDA));
  private static final Patient CEDAR =
      new Patient("DEMO-103", "Cedar, Clara", "1961-11-23", PlantedClone.of(13).withCd38(true));
  private static final Patient DOGWOOD =
      new Patient("DEMO-104", "Dogwood, Dmitri", "1953-05-30", PlantedClone.of(14));
  private static final Patient ELM =
      new Patient(
          "DEMO-105",
          "Elm, Esther",
          "1958-01-19",
          PlantedClone.of(15).withVariant(PlantedClone.Variant.MANTLE_LIKE));

  private static final String VEN_O = "Venetoclax and obinutuzumab";

  private final LocalDate today = LocalDate.now(ZoneId.systemDefault());

  AssayModel train(Device device, Progress progress) {
    Condition[] donors = {
      Condition.BLOOD, Condition.MARROW, Condition.REGENERATING, Condition.BLOOD
    };
    double[] burdens = {0.3, 0.05, 0.6};
    List<Supplier<Sample>> controls = new ArrayList<>();
    List<Supplier<Sample>> knownCll = new ArrayList<>();
    for (Condition donor : donors) {
      controls.add(
          sample(Tube.of(PANEL).withEvents(150_000).withCondition(donor), 1 + controls.size()));
    }
    for (double burden : burdens) {
      int seed = 21 + knownCll.size();
      knownCll.add(
          sample(
              Tube.of(PANEL)
                  .withEvents(50_000)
                  .withClone(PlantedClone.of(seed).withFraction(burden)),
              seed));
    }
    return new AssayTrainer(device, TrainingOptions.DEFAULT, progress, _ -> {})
        .train(controls, knownCll);
  }

  /** A clear patient, one at 0.02% and a heavily involved one. */
  List<Draw> reported() {
    return List.of(
        draw("clear", 101, ALDER, 0, FULL, 0, "Month 15", VEN_O),
        draw("residual", 102, BIRCH, 0.0002, FULL, 0, "Month 24", "None"),
        draw("heavy", 103, CEDAR, 0.35, FULL, 0, "Relapse", "None"));
  }

  /** The day's other work: too few cells, and a clone that is not CLL. */
  List<Draw> awkward() {
    return List.of(
        draw("few-cells", 104, DOGWOOD, 0, 90_000, 0, "Month 6", VEN_O),
        draw("atypical", 105, ELM, 0.004, 220_000, 0, "Work-up", "None"));
  }

  /** One patient's earlier samples, oldest first, so that there is a trend. */
  List<Draw> signed() {
    Draw first = draw("diagnosis", 91, BIRCH, 0.55, 30_000, 24, "Before therapy", "None");
    return List.of(
        new Draw(first.name(), first.tube().withKeyword("PURPOSE", "diagnosis"), first.seed()),
        draw("month-3", 92, BIRCH, 0.004, 100_000, 21, "Month 3", VEN_O),
        draw("month-15", 93, BIRCH, 0, 260_000, 9, "Month 15", "None"));
  }

  /** Runs of normal controls, a week apart. */
  List<Draw> controlRuns() {
    return IntStream.rangeClosed(1, CONTROL_RUNS)
        .mapToObj(
            week ->
                new Draw(
                    "control-" + week,
                    dated(
                            Tube.of(PANEL).withLeukocytes(220_000),
                            today.minusWeeks(CONTROL_RUNS + 1 - week),
                            80 + week)
                        .withKeyword("PATIENT ID", "DEMO-CONTROL")
                        .withKeyword("PURPOSE", "control"),
                    80 + week))
        .toList();
  }

  private Draw draw(
      String name,
      int seed,
      Patient who,
      double fraction,
      int leukocytes,
      int monthsAgo,
      String visit,
      String therapy) {
    Tube tube =
        dated(Tube.of(PANEL).withLeukocytes(leukocytes), today.minusMonths(monthsAgo), seed)
            .withKeyword("PATIENT ID", who.id())
            .withKeyword("PATIENT NAME", who.name())
            .withKeyword("DATE OF BIRTH", who.born())
            .withKeyword("THERAPY", therapy)
            .withKeyword("TIME POINT", visit);
    return new Draw(
        name, fraction == 0 ? tube : tube.withClone(who.cll().withFraction(fraction)), seed);
  }

  private static Tube dated(Tube tube, LocalDate day, int number) {
    return tube.withKeyword("$DATE", FCS_DATE.format(day))
        .withKeyword("$BTIM", String.format(Locale.ROOT, "%02d:15:00", 8 + number % 10))
        .withKeyword("ACCESSION", String.format(Locale.ROOT, "D%ty-%04d", day, number))
        .withKeyword("SPECIMEN TYPE", "blood")
        .withKeyword("COLLECTION DATE", day.minusDays(1).toString())
        .withKeyword("RECEIVED DATE", day.toString());
  }

  private static Supplier<Sample> sample(Tube tube, long seed) {
    return () -> Preparation.prepare(tube.simulate(seed).table());
  }
}
