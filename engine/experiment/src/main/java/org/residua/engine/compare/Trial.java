package org.residua.engine.compare;

import java.util.function.Consumer;
import org.residua.engine.compute.Device;
import org.residua.engine.work.Progress;

/**
 * What one run of one method works with. The labels are not here: they reach only the methods that
 * are defined by them, as a {@link Split}.
 *
 * @param curve takes each point of the training curve as it is reached
 */
public record Trial(
    Features features,
    ExperimentOptions settings,
    long seed,
    Device device,
    Progress progress,
    Consumer<Checkpoint> curve) {}
