package org.residua.engine.quality;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.residua.engine.linear.Columns;

/** What makes a file a doubtful example of normal. A model takes whatever it is shown as normal. */
public final class OddControls {
  /** In healthy adults' blood, CD5 is on a minority of B cells. */
  private static final double MOST_WITH_CD5 = 0.5;

  private static final double MOST_B_CELLS = 0.15;

  /** A marker is odd this many times above or below the other controls. */
  private static final double FAR = 3;

  private static final int ENOUGH_TO_COMPARE = 3;

  private OddControls() {}

  public static boolean mostlyCd5(Staining control) {
    return control.cd5Share() > MOST_WITH_CD5;
  }

  /** Sentences about one control among all of them, itself included. None if it looks ordinary. */
  public static List<String> of(Staining control, List<Staining> all) {
    List<String> odd = new ArrayList<>();
    if (mostlyCd5(control)) {
      odd.add(
          format(
              "%.0f%% of its B cells carry CD5. That is usual only when B cells return after"
                  + " therapy; otherwise it may be a clone.",
              100 * control.cd5Share()));
    } else if (!control.hasBCells()) {
      odd.add("It has hardly any mature B cells.");
    }
    if (control.bShare() > MOST_B_CELLS) {
      odd.add(format("B cells are %.0f%% of its leukocytes.", 100 * control.bShare()));
    }
    for (MarkerStain stain : control.stains()) {
      double[] levels =
          all.stream()
              .flatMap(each -> each.of(stain.marker()).stream())
              .mapToDouble(MarkerStain::level)
              .toArray();
      double ratio = stain.level() / Columns.median(levels);
      if (stain.carrier().steady()
          && levels.length >= ENOUGH_TO_COMPARE
          && (ratio > FAR || ratio < 1 / FAR)) {
        odd.add(stain.title() + format(" is at %.0f%% of the other controls' level.", 100 * ratio));
      }
    }
    return odd;
  }

  @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not among our libraries.
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
