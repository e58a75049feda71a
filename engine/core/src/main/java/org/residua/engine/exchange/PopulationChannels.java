package org.residua.engine.exchange;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import org.residua.engine.tree.Population;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;

/** Populations that have no shape go to other programs as channels, on which a range finds them. */
public final class PopulationChannels {
  /** A member's value; the others have 0. Both can be seen on a linear and a biexponential axis. */
  public static final float MEMBER = 1_000;

  private static final double RANGE = 1_024;

  private PopulationChannels() {}

  /** FCS allows no comma in a channel's name. */
  public static String name(String population) {
    return "Residua " + population.replace(",", "");
  }

  /**
   * The table with a channel for each population but the root, in the place of any of that name.
   */
  public static EventTable added(EventTable table, List<Population> populations) {
    EventTable.Builder extended = table.toBuilder().modified();
    Set<String> used = new HashSet<>();
    for (Population population : populations) {
      if (population.parent().isEmpty()) {
        continue;
      }
      String name = name(population.name());
      for (int copy = 2; !used.add(name.toLowerCase(Locale.ROOT)); copy++) {
        name = name(population.name() + " " + copy);
      }
      float[] values = new float[table.events()];
      population.events().stream().forEach(event -> values[event] = MEMBER);
      OptionalInt earlier = table.indexOf(name);
      if (earlier.isPresent()) {
        extended.column(earlier.getAsInt(), values);
      } else {
        extended.channel(new Channel(name, "", RANGE), values);
      }
    }
    return extended.build();
  }
}
