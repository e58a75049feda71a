package org.residua.app.workflow.files;

import java.util.List;
import org.residua.engine.scale.Compensation;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.Merge;
import org.residua.fcs.Overlap;

/** A sample that was acquired into several files. */
public final class SplitSample {
  private SplitSample() {}

  /** Parts whose matrices differ are each compensated with their own before they are joined. */
  public static EventTable join(List<EventTable> parts) {
    return Merge.of(
        Merge.shareCompensation(parts) ? parts : parts.stream().map(Compensation::apply).toList());
  }

  /** As {@link #join}, for files that nothing has yet shown to be separate acquisitions. */
  public static EventTable joinDistinct(List<EventTable> parts) {
    EventTable whole = join(parts);
    for (int later = 1; later < parts.size(); later++) {
      for (EventTable earlier : parts.subList(0, later)) {
        if (Overlap.between(earlier, parts.get(later))) {
          throw new BadFileException(
              parts.get(later).name(),
              "holds the same events as " + earlier.name() + ", which would count twice");
        }
      }
    }
    return whole;
  }
}
