package org.residua.engine.compare;

/**
 * A point on a training curve.
 *
 * @param loss the mean for a cell since the last point, in nats
 * @param mcc on the test split; NaN where it was not measured
 */
public record Checkpoint(int step, double loss, double mcc) {}
