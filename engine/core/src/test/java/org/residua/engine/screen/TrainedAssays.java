package org.residua.engine.screen;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.Devices;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.train.AssayTrainer;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

/** Trains and applies assay models for tests. */
public final class TrainedAssays {
  public static final Device CPU = Devices.open("simd");

  private static final Map<Cocktail, AssayModel> SMALL = new ConcurrentHashMap<>();
  private static final double[] BURDENS = {0.3, 0.02, 0.6, 0.004};

  private TrainedAssays() {}

  /** A model from three small controls and two known-CLL files, trained once for each JVM. */
  public static AssayModel small(Cocktail cocktail) {
    return SMALL.computeIfAbsent(
        cocktail,
        _ ->
            train(
                controls(cocktail, 3, 60_000, 1, Condition.values()),
                knownCll(cocktail, 2, 30_000, 1),
                TrainingOptions.DEFAULT.withMostSteps(700)));
  }

  /** Healthy donors, in the given conditions in turn. */
  public static List<EventSource> controls(
      Cocktail cocktail, int count, int events, long seed, Condition... conditions) {
    return IntStream.range(0, count)
        .<EventSource>mapToObj(
            i ->
                () ->
                    Tube.of(cocktail)
                        .withEvents(events)
                        .withCondition(conditions[i % conditions.length])
                        .simulate(1000 * seed + i)
                        .table())
        .toList();
  }

  /** Patients whose clones are all kappa and CD38-negative. */
  public static List<EventSource> knownCll(Cocktail cocktail, int count, int events, long seed) {
    return IntStream.range(0, count)
        .<EventSource>mapToObj(
            i ->
                () ->
                    Tube.of(cocktail)
                        .withEvents(events)
                        .withClone(
                            PlantedClone.of(1000 * seed + 100 + i).withFraction(BURDENS[i % 4]))
                        .simulate(1000 * seed + 100 + i)
                        .table())
        .toList();
  }

  /** A file that is made when it is asked for. */
  public interface EventSource extends Supplier<EventTable> {}

  public static AssayModel train(
      List<EventSource> controls, List<EventSource> knownCll, TrainingOptions options) {
    return new AssayTrainer(CPU, options, Progress.NONE, _ -> {})
        .train(prepared(controls), prepared(knownCll));
  }

  public static Analysis screen(AssayModel model, EventTable table) {
    try (Screener screener = new Screener(model, CPU)) {
      Sample sample = Preparation.prepare(table);
      return Analysis.of(
          screener.screen(sample, DiagnosticClone.NONE, Progress.NONE), Limits.DEFAULT);
    }
  }

  public static List<Supplier<Sample>> prepared(List<EventSource> files) {
    return files.stream()
        .<Supplier<Sample>>map(file -> () -> Preparation.prepare(file.get()))
        .toList();
  }
}
