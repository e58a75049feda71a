package org.residua.engine.compare;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.residua.engine.compute.Devices;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;

/** A simulated file shaped like the paper's: scatter, eight markers, and 105 CLL cells. */
public record Spiked(SimulatedSample sample, Features features, BitSet positive) {
  public static Spiked of(int events) {
    Tube tube = Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(events);
    SimulatedSample sample = tube.withClone(PlantedClone.of(1).withCells(105)).simulate(1);
    var positive = new BitSet();
    IntStream.range(0, events).filter(sample::isClone).forEach(positive::set);
    return new Spiked(sample, Features.of(sample.table(), List.of(), Set.of()), positive);
  }

  /** Runs one method. Residua's runs as it does on a panel that is not for CLL. */
  public MethodResult run(Method method, ExperimentOptions settings) {
    return run(method, settings, Optional.empty());
  }

  MethodResult run(Method method, ExperimentOptions settings, Optional<AnchoredMethod> screen) {
    ExperimentOptions one = settings.withMethods(List.of(method));
    return new Experiment(features, positive, one, Devices.open("simd"), screen)
        .run(Experiment.Watcher.NONE, Progress.NONE)
        .getFirst();
  }
}
