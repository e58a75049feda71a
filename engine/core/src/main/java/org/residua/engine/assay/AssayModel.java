package org.residua.engine.assay;

import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.zip.CRC32C;
import org.residua.engine.metric.Confusion;
import org.residua.engine.model.Weights;
import org.residua.engine.prepare.Sample;

/**
 * Everything that screens one panel. It is trained once and then locked, so that a file always gets
 * the same answer.
 */
public record AssayModel(
    Reagents reagents,
    Reference reference,
    Weights weights,
    Controls controls,
    Calibration calibration,
    HeldOut heldOut,
    Origin origin) {
  /**
   * The network's calls on anchors that it had not trained on. Anchors are the model's own reading
   * of its files, not cell labels, and these figures come before the clone fit.
   *
   * @param wholeFiles whether whole files were held out; with few files, part of each one is
   */
  public record HeldOut(Confusion anchors, boolean wholeFiles) {}

  public AssayModel {
    if (weights.architecture().inputs() != reference.axes().inputs()) {
      throw new IllegalArgumentException("the network does not match the panel");
    }
  }

  public Axes axes() {
    return reference.axes();
  }

  /** A short fingerprint of the weights, by which reports name the model. */
  public String id() {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * weights.values().length);
    bytes.asFloatBuffer().put(weights.values());
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    return String.format(Locale.ROOT, "%08x", checksum.getValue());
  }

  /** Whether it may be chosen for a sample unasked: markers, dyes and cytometer all match. */
  public boolean matches(Sample sample) {
    return reagents.areThoseOf(sample) && origin.simulated() == sample.simulated();
  }
}
