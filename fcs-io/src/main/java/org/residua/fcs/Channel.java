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

  /** FlowJo 9's mark, the dots that R makes of it, and other programs' words. */
  private static final Pattern ALSO_COMPENSATED =
      Pattern.compile(
          "(?i)^<(.+)>$|^X\\.(\\D.*)\\.$|^(?:compensated|unmixed)[-._: ]+(.+)"
              + "|(.+?)[-._ ]*[(\\[](?:comp|compensated|unmixed)[)\\]]$");

  private static final Pattern MEASURE =
      Pattern.compile(
          "(?i)(?:[-_. ]+(?:[AHW]?(?:LIN|LOG)[AHW]?|[AHW]|AREA|HEIGHT|WIDTH|INT|PEAK|TOF)){1,3}$");

  /** The label where there is one, else the name. */
  public String title() {
    return label.isEmpty() ? name : label;
  }

  /** Whether the name marks values that an analysis program has compensated. */
  public boolean namedCompensated() {
    return COMPENSATED.matcher(name).find() || ALSO_COMPENSATED.matcher(name).matches();
  }

  /** Whether it has one of the marks that the first release knew. */
  public boolean namedComp() {
    return COMPENSATED.matcher(name).find();
  }

  /** Whether the label says more than the name. */
  public boolean labelled() {
    return !label.isBlank()
        && !ChannelNames.loose(label).equals(ChannelNames.loose(detector()))
        && !label.equalsIgnoreCase(name);
  }

  /** The same for every measure and copy of one detector's pulse, as FL1-A and Comp-FL1-H are. */
  public String signal() {
    return ChannelNames.loose(MEASURE.matcher(detector()).replaceFirst(""));
  }

  public Pulse pulse() {
    return Pulse.of(detector(), label);
  }

  /** The name without such a mark. */
  public String detector() {
    return namedComp()
        ? COMPENSATED.matcher(name).replaceFirst("")
        : ALSO_COMPENSATED.matcher(name).replaceFirst("$1$2$3$4");
  }

  public ChannelKind kind() {
    return ChannelKind.of(detector(), label);
  }
}
