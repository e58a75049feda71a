package org.residua.app.workflow.lab;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.residua.app.workflow.files.SplitSample;
import org.residua.engine.panel.ChannelMap;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.FileWarning;
import org.residua.fcs.Spillover;
import org.residua.fcs.SpilloverStatus;

/**
 * What is done to a case's files before they are gated. It is stored with each analysis.
 *
 * @param matrix a spillover matrix in place of the files' own, by position in the first file
 */
public record Recipe(ChannelMap channels, @Nullable Spillover matrix) {
  public static final Recipe PLAIN = new Recipe(ChannelMap.NONE, null);

  public Recipe withChannels(ChannelMap other) {
    return new Recipe(other, matrix);
  }

  public Recipe withMatrix(@Nullable Spillover other) {
    return new Recipe(channels, other);
  }

  /** The files as one table, with these corrections and not yet compensated. */
  EventTable applyTo(List<EventTable> parts) {
    EventTable whole = SplitSample.join(parts);
    if (matrix == null) {
      return channels.applyTo(whole);
    }
    if (whole.spilloverStatus() == SpilloverStatus.ALREADY_APPLIED) {
      throw new BadFileException(
          whole.name(), "its values are compensated already, so no other matrix can be used");
    }
    FileWarning replaced =
        new FileWarning(
            FileWarning.Kind.MATRIX_REPLACED, "The compensation matrix was changed by hand.");
    return channels.applyTo(whole.toBuilder().spillover(matrix).warning(replaced).build());
  }
}
