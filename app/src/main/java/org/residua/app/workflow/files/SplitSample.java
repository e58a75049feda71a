package org.residua.app.workflow.files;

import java.util.List;
import org.residua.engine.scale.Compensation;
import org.residua.fcs.EventTable;
import org.residua.fcs.Merge;

/** A sample that was acquired into several files. */
public final class SplitSample {
  private SplitSample() {}

  /** Parts whose matrices differ are each compensated with their own before they are joined. */
  public static EventTable join(List<EventTable> parts) {
    return Merge.of(
        Merge.shareCompensation(parts) ? parts : parts.stream().map(Compensation::apply).toList());
  }
}
