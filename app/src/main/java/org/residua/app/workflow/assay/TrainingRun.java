package org.residua.app.workflow.assay;

import java.util.List;
import java.util.function.Consumer;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.train.AssayTrainer;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.train.TrainingPoint;
import org.residua.engine.train.TrainingTube;
import org.residua.engine.work.Progress;

/**
 * How one model is trained, wherever its files come from.
 *
 * @param curves takes each point of the training curves as it comes
 */
public record TrainingRun(Device device, TrainingOptions options, Consumer<TrainingPoint> curves) {

  public AssayModel train(List<TrainingTube> tubes, Progress progress) {
    return new AssayTrainer(device, options, progress, curves).train(tubes);
  }
}
