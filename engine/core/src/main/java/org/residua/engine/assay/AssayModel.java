package org.residua.engine.assay;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.zip.CRC32C;
import org.residua.engine.model.Weights;
import org.residua.engine.prepare.Sample;

/**
 * Everything that screens one panel. It is trained once and then locked, so that a file always gets
 * the same answer.
 */
@JsonIgnoreProperties("heldOut") // Release 1.0 stored figures that the check has replaced.
public record AssayModel(
    Reagents reagents,
    Reference reference,
    Weights weights,
    ControlCells controls,
    Calibration calibration,
    Origin origin) {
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
