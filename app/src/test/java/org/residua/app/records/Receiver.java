package org.residua.app.records;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A laboratory system of the unforgiving kind. It updates each OBX on its own, leaves a field as it
 * was if it arrives empty, and drops a message whose ID it has seen or whose time is not newer.
 */
final class Receiver {
  private static final String ERASE = "\"\"";

  /** What a chart shows of one order. */
  static final class Order {
    final String chart;
    final Map<String, String> values = new TreeMap<>();
    final Map<String, String> flags = new TreeMap<>();
    String time = "";
    boolean cancelled;

    Order(String chart) {
      this.chart = chart;
    }
  }

  private final Set<String> seen = new HashSet<>();
  private final Map<String, Order> orders = new HashMap<>();

  void take(String message) {
    List<String[]> segments =
        message.lines().map(line -> (line + "|".repeat(30)).split("\\|", -1)).toList();
    String[] obr = segment(segments, "OBR");
    String chart =
        segment(segments, "PID")[3].replaceFirst("\\^.*", "")
            + " "
            + obr[2].replaceFirst("\\^.*", "");
    Order order = orders.computeIfAbsent(obr[3], _ -> new Order(chart));
    if (!seen.add(segment(segments, "MSH")[9]) || obr[22].compareTo(order.time) <= 0) {
      return;
    }
    if (!order.chart.equals(chart) || order.cancelled) {
      throw new AssertionError("order " + obr[3] + " is used twice");
    }
    order.time = obr[22];
    order.cancelled = obr[25].equals("X");
    segments.stream()
        .filter(each -> each[0].equals("OBX"))
        .forEach(
            obx -> {
              String code = obx[3].replaceFirst("\\^.*", "");
              boolean gone = Set.of("D", "W").contains(obx[11]);
              update(order.values, code, gone ? ERASE : obx[5]);
              update(order.flags, code, gone ? ERASE : obx[8]);
            });
  }

  /** The orders that show anything. */
  List<Order> standing() {
    return orders.values().stream().filter(order -> !order.values.isEmpty()).toList();
  }

  private static void update(Map<String, String> fields, String code, String sent) {
    if (sent.equals(ERASE)) {
      fields.remove(code);
    } else if (!sent.isEmpty()) {
      fields.put(code, sent);
    }
  }

  private static String[] segment(List<String[]> segments, String name) {
    return segments.stream().filter(each -> each[0].equals(name)).findFirst().orElseThrow();
  }
}
