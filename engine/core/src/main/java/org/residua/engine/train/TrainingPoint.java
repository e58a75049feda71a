package org.residua.engine.train;

import java.util.OptionalDouble;
import org.residua.engine.model.Losses;

/**
 * One point of the training curves.
 *
 * @param heldOutLoss the cross-entropy of anchors kept out of training, at the steps that check it
 */
public record TrainingPoint(int step, Losses losses, OptionalDouble heldOutLoss) {}
