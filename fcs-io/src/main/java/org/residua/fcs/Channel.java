package org.residua.fcs;

import java.util.regex.Pattern;

/**
 * One measured or derived column.
 *
 * @param name $PnN, or the column's header; names may repeat, so identify channels by position
 * @param label $PnS, or empty
 * @param range the top of the axis in scaled values; values may lie outside it
 */
public record Channel(String name, String label, double range) {
  private static final Pattern COMPENSATED =
      Pattern.compile("(?i)^(fj)?comp[-._ ]|[-._ ]\\(?comp(ensated)?\\)?$");

  /** The label where there is one, else the name. */
  public String title() {
    return label.isEmpty() ? name : label;
  }

  /** Whether the name marks values that an analysis program has compensated. */
  public boolean namedCompensated() {
    return COMPENSATED.matcher(name).find();
  }

  /** The name without such a mark. */
  public String detector() {
    return COMPENSATED.matcher(name).replaceFirst("");
  }

  public ChannelKind kind() {
    return ChannelKind.of(name, label);
  }
}
