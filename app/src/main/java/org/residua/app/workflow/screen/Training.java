package org.residua.app.workflow.screen;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.train.AssayTrainer;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.train.TrainingPoint;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;

/**
 * The training of an assay model from files.
 *
 * @param reader opens a file, with any options and channel map that it needs
 */
public record Training(
    List<Path> controls,
    List<Path> knownCll,
    Function<Path, EventTable> reader,
    TrainingOptions options) {

  /** With the usual options, on files that need none to be read. */
  public static Training of(List<Path> controls, List<Path> knownCll) {
    return new Training(controls, knownCll, EventFiles::read, TrainingOptions.DEFAULT);
  }

  /** Trains, and tells the listener each point of the loss curves as it comes. */
  public AssayModel run(Device device, Progress progress, Consumer<TrainingPoint> curves) {
    // A mistyped last name should not cost the time of reading all the others.
    Stream.concat(controls.stream(), knownCll.stream()).forEach(EventFiles::isFcs);
    return new AssayTrainer(device, options, progress, curves)
        .train(samples(controls), samples(knownCll));
  }

  private List<Supplier<Sample>> samples(List<Path> files) {
    return files.stream()
        .<Supplier<Sample>>map(file -> () -> Preparation.prepare(reader.apply(file)))
        .toList();
  }
}
