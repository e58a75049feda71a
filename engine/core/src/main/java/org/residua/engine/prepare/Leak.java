package org.residua.engine.prepare;

import java.util.Locale;
import org.residua.engine.panel.PanelChannel;

/**
 * A spillover coefficient that a tube's own cells show to be off.
 *
 * @param error what the coefficient lacks, as a fraction; negative where too much is taken out
 */
public record Leak(PanelChannel from, PanelChannel into, double error) {
  /** As in "8% of CD43 (PE-Cy7-A) shows in CD19 (FITC-A)". */
  public String words() {
    return String.format(
        Locale.ROOT,
        error > 0 ? "%.0f%% of %s shows in %s" : "%.0f%% too much of %s is taken out of %s",
        100 * Math.abs(error),
        named(from),
        named(into));
  }

  private static String named(PanelChannel channel) {
    String detector = channel.channel().detector();
    return detector.contains(channel.use()) ? detector : channel.use() + " (" + detector + ")";
  }
}
