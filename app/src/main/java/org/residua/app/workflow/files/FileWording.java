package org.residua.app.workflow.files;

import org.residua.fcs.SpilloverStatus;
import org.residua.fcs.ValueScale;

/** How a file's values are described to people. */
public final class FileWording {
  private FileWording() {}

  public static String of(ValueScale scale) {
    return switch (scale.kind()) {
      case LINEAR -> "Linear intensities";
      case DISPLAY -> "Display positions from 0 to " + (scale.top() - 1);
      case TRANSFORMED -> "Arcsinh or log values";
    };
  }

  public static String of(SpilloverStatus status) {
    return switch (status) {
      case NONE -> "No matrix; the values are used as they are";
      case OK -> "A matrix is applied before analysis";
      case IDENTITY -> "The matrix changes nothing";
      case ALREADY_APPLIED -> "Already compensated";
      case MALFORMED, UNKNOWN_CHANNELS, SINGULAR -> "Uncompensated: the matrix cannot be used";
    };
  }
}
