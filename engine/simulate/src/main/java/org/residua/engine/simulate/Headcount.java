package org.residua.engine.simulate;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * How many events of each source a tube holds. A source is a population, numbered as in the enum,
 * or one of the tube's clones, numbered after those.
 */
final class Headcount {
  static final List<EventKind> POPULATIONS = List.of(EventKind.values());
  static final int FIRST_CLONE = POPULATIONS.size();

  private final int[] counts;

  Headcount(Tube tube, Dice dice) {
    counts = new int[FIRST_CLONE + tube.clones().size()];
    double[] shares = new double[FIRST_CLONE];
    double normal = 0;
    double others = 0;
    // Donors differ in whole lineages, and less so within one.
    double lymphocytes = dice.factor(0.17);
    double bCells = dice.factor(0.22);
    for (EventKind population : POPULATIONS) {
      double share = usualPercent(population, tube.condition()) / 100;
      if (population.leukocyte()) {
        share *= dice.factor(0.14) * (population.normalB() ? bCells : 1);
        share *= population.kind() == EventKind.Kind.LYMPHOCYTE ? lymphocytes : 1;
        normal += share;
      } else {
        share *= dice.factor(0.2);
        others += share;
      }
      shares[index(population)] = share;
    }
    double air = dice.between(0.012, 0.022);
    shares[index(EventKind.AIR)] = tube.has(Fault.BUBBLE) ? air : 0;
    others += shares[index(EventKind.AIR)];
    int size = tube.size().count();
    int leukocytes = tube.size().leukocytes() ? size : (int) (size / (1 + others));
    int healthy = leukocytes - plant(tube, leukocytes, dice);
    if (healthy < 0) {
      throw new IllegalArgumentException("The clones have more cells than the tube's leukocytes.");
    }
    for (EventKind population : POPULATIONS) {
      double whole = population.leukocyte() ? healthy / normal : leukocytes;
      counts[index(population)] += (int) (shares[index(population)] * whole);
    }
    counts[index(EventKind.NEUTROPHIL)] += leukocytes - total(EventKind::leukocyte);
    // B and T cells meet in proportion to both, and the pairs come out of the other doublets.
    double meetings = (double) total(Headcount::bLineage) * total(EventKind::tCell) / leukocytes;
    int stuck = (int) Math.min(meetings * 0.012 * dice.factor(0.25), count(EventKind.DOUBLET));
    counts[index(EventKind.B_T_DOUBLET)] = stuck;
    counts[index(EventKind.DOUBLET)] -= stuck;
    if (!tube.size().leukocytes()) {
      counts[index(EventKind.DEBRIS)] += size - events();
    }
  }

  static EventKind population(int source) {
    return source < FIRST_CLONE ? POPULATIONS.get(source) : EventKind.CLONE;
  }

  @SuppressWarnings("EnumOrdinal") // The number never leaves this process.
  static int index(EventKind population) {
    return population.ordinal();
  }

  static boolean bLineage(EventKind population) {
    return population.normalB() || population == EventKind.CLONE;
  }

  int events() {
    return Arrays.stream(counts).sum();
  }

  int count(EventKind population) {
    return counts[index(population)];
  }

  /** The source of each event of the wanted populations, in the order of the sources. */
  byte[] sources(Predicate<EventKind> wanted) {
    var sources = new byte[total(wanted)];
    int filled = 0;
    for (int source = 0; source < counts.length; source++) {
      if (wanted.test(population(source))) {
        Arrays.fill(sources, filled, filled + counts[source], (byte) source);
        filled += counts[source];
      }
    }
    return sources;
  }

  private int total(Predicate<EventKind> wanted) {
    int total = 0;
    for (int source = 0; source < counts.length; source++) {
      total += wanted.test(population(source)) ? counts[source] : 0;
    }
    return total;
  }

  private int plant(Tube tube, int leukocytes, Dice dice) {
    for (int clone = 0; clone < tube.clones().size(); clone++) {
      counts[FIRST_CLONE + clone] = tube.clones().get(clone).cellsAmong(leukocytes);
    }
    int carried = Math.min(60 + dice.below(91), leukocytes / 50);
    counts[index(EventKind.CARRY_OVER)] = tube.has(Fault.CARRY_OVER) ? carried : 0;
    return events();
  }

  /** Per hundred normal leukocytes. */
  private static double usualPercent(EventKind population, Condition condition) {
    return switch (population) {
      case HELPER_T -> pick(condition, 13, 5, 8, 8);
      case CYTOTOXIC_T -> pick(condition, 7.5, 5, 9, 8);
      case CD20_DIM_T -> pick(condition, 0.7, 0.5, 0.4, 0);
      case NK -> pick(condition, 4, 2, 4, 3.5);
      case NAIVE_B -> pick(condition, 1.9, 1.2, 1, 0.001);
      case MEMORY_B -> pick(condition, 0.9, 0.4, 0.06, 0.001);
      case CD5_B -> pick(condition, 0.45, 0.3, 1.2, 0);
      case TRANSITIONAL_B -> pick(condition, 0.12, 0.5, 2.6, 0);
      case EARLY_HAEMATOGONE -> pick(condition, 0, 0.6, 0, 0);
      case LATE_HAEMATOGONE -> pick(condition, 0, 2.2, 0.02, 0);
      case PLASMABLAST -> pick(condition, 0.04, 0.4, 0.06, 0.015);
      case MONOCYTE -> pick(condition, 7.5, 4.5, 9, 10);
      case NEUTROPHIL -> pick(condition, 59, 36, 58, 63);
      case IMMATURE_GRANULOCYTE -> pick(condition, 0.3, 36, 0.8, 0.8);
      case EOSINOPHIL -> pick(condition, 2.5, 2.5, 2.5, 2.5);
      case BASOPHIL -> pick(condition, 0.6, 0.4, 0.6, 0.6);
      case RED_CELL_PRECURSOR -> pick(condition, 0, 6, 0, 0);
      case UNLYSED_RED_CELL -> pick(condition, 1.5, 2, 1.5, 1.5);
      case DEBRIS -> pick(condition, 8, 10, 8, 8);
      case DEAD -> pick(condition, 1, 1.5, 1, 1);
      case DYE_AGGREGATE -> 0.04;
      case DOUBLET -> 2.5;
      case CLONE, CARRY_OVER, B_T_DOUBLET, AIR -> 0;
    };
  }

  private static double pick(
      Condition condition, double blood, double marrow, double regenerating, double antiCd20) {
    return switch (condition) {
      case BLOOD -> blood;
      case MARROW -> marrow;
      case REGENERATING -> regenerating;
      case ANTI_CD20 -> antiCd20;
    };
  }
}
