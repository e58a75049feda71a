package org.residua.app.workflow.lab;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.residua.app.workflow.files.SplitSample;
import org.residua.engine.panel.ChannelMap;
import org.residua.fcs.EventTable;
import org.residua.fcs.MatrixFile;
import org.residua.fcs.Spillover;

/**
 * What is done to a case's files before they are gated. It is stored with each analysis.
 *
 * @param matrix a spillover matrix in place of the files' own, by position in the first file
 * @param matrixOrigin how the report says it was replaced, such as "by hand"
 */
public record Recipe(ChannelMap channels, @Nullable Spillover matrix, String matrixOrigin) {
  public static final Recipe PLAIN = new Recipe(ChannelMap.NONE, null, "");

  public Recipe withChannels(ChannelMap other) {
    return new Recipe(other, matrix, matrixOrigin);
  }

  public Recipe withMatrix(@Nullable Spillover other) {
    return new Recipe(channels, other, other == null ? "" : "by hand");
  }

  public Recipe withMatrix(Spillover other, String origin) {
    return new Recipe(channels, other, origin);
  }

  /** The files as one table, with these corrections and not yet compensated. */
  EventTable applyTo(List<EventTable> parts) {
    EventTable whole = SplitSample.join(parts);
    return channels.applyTo(
        matrix == null ? whole : MatrixFile.replaceIn(whole, matrix, matrixOrigin));
  }
}
