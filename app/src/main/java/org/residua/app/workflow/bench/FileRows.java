package org.residua.app.workflow.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.app.output.Output;
import org.residua.app.records.identity.Identity;
import org.residua.app.report.FileNames;
import org.residua.app.report.Paper;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.app.workflow.screen.SideBySide;
import org.residua.app.workflow.screen.Training;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.Screening;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;

/** The work of the train and screen commands, from simulated FCS files to their outputs. */
final class FileRows {
  private static final int CONTROLS = 6;
  private static final int KNOWN_CLL = 4;
  private static final int TUBES = 12;
  private static final Tube HEALTHY = Tube.of(Cocktail.ERIC_CD22_CD3);
  private static final Duration WARM_UP = Duration.ofMillis(500);

  private FileRows() {}

  /** Each size is that of all ten files together. */
  static void train(Bench bench) {
    for (int size : bench.sizes()) {
      int each = size / (CONTROLS + KNOWN_CLL);
      Training training = cohort(bench, each);
      bench.report(
          Bench.row("train").put("events", size).put("files", CONTROLS + KNOWN_CLL),
          Bench.millis(Duration.ZERO, 1, () -> train(bench, training)));
    }
  }

  static void screen(Bench bench) {
    requireModel(bench);
    for (int size : bench.sizes()) {
      Tube tube = HEALTHY.withEvents(size).withClone(PlantedClone.of(99).withFraction(2e-4));
      Path file = write(bench, "patient-" + size, tube, 99);
      bench.report(row("read", size), Bench.millis(WARM_UP, 3, () -> read(file)));
      prepare(bench, read(file));
      bench.report(
          row("screen", size), Bench.millis(WARM_UP, 3, () -> screen(bench, List.of(file))));
    }
  }

  /** A day's tubes, of the smallest size. The first is clear, and every third holds a clone. */
  static void batch(Bench bench) {
    requireModel(bench);
    int size = Collections.min(bench.sizes());
    List<Path> files = new ArrayList<>();
    for (int n = 1; n <= TUBES; n++) {
      Tube tube = HEALTHY.withEvents(size);
      if (n % 3 == 0) {
        tube = tube.withClone(PlantedClone.of(100 + n).withFraction(2e-5 * Math.pow(10, n / 3.0)));
      }
      files.add(write(bench, String.format(Locale.ROOT, "tube-%02d", n), tube, 100 + n));
    }
    bench.report(
        row("batch", size).put("files", TUBES),
        Bench.millis(Duration.ZERO, 1, () -> screen(bench, files)));
  }

  private static void requireModel(Bench bench) {
    if (!Files.exists(model(bench))) {
      train(bench, cohort(bench, 50_000));
    }
  }

  /** A large file is hashed in the background, and that counts as reading. */
  private static EventTable read(Path file) {
    EventTable table = EventFiles.read(file);
    Objects.requireNonNull(table.sources());
    return table;
  }

  private static void prepare(Bench bench, EventTable table) {
    bench.report(
        row("prepare", table.events()), Bench.millis(WARM_UP, 3, () -> Preparation.prepare(table)));
  }

  private static void screen(Bench bench, List<Path> files) {
    var model = Optional.of(ModelFile.read(model(bench)));
    try (var screener = new FileScreener(model, bench.device(), Limits.DEFAULT)) {
      var batch =
          new SideBySide<>(
              files,
              Progress.NONE,
              (file, turn, progress) -> {
                Screening found =
                    screener.search(Preparation.prepare(EventFiles.read(file)), progress);
                turn.take(() -> screener.conclude(found, Identity.UNKNOWN))
                    .write(
                        new Output(),
                        bench.folder(),
                        FileNames.stem(file),
                        false,
                        Optional.empty(),
                        Paper.A4,
                        bench.device());
                return file;
              });
      files.forEach(_ -> batch.next());
    }
  }

  private static void train(Bench bench, Training training) {
    ModelFile.write(training.run(bench.device(), Progress.NONE, _ -> {}), model(bench));
  }

  private static Training cohort(Bench bench, int events) {
    Tube tube = HEALTHY.withEvents(events);
    List<Path> controls =
        IntStream.rangeClosed(1, CONTROLS)
            .mapToObj(n -> write(bench, "control-" + n, tube, n))
            .toList();
    List<Path> knownCll =
        IntStream.rangeClosed(1, KNOWN_CLL)
            .mapToObj(
                n ->
                    write(
                        bench,
                        "cll-" + n,
                        tube.withClone(PlantedClone.of(n).withFraction(0.1 * n)),
                        20 + n))
            .toList();
    return Training.of(controls, knownCll);
  }

  private static Path write(Bench bench, String name, Tube tube, int seed) {
    Path file = bench.folder().resolve(name + ".fcs");
    FcsWriter.write(tube.simulate(seed).table(), file);
    return file;
  }

  private static Path model(Bench bench) {
    return bench.folder().resolve("model" + ModelFile.EXTENSION);
  }

  private static ObjectNode row(String work, int events) {
    return Bench.row(work).put("events", events);
  }
}
