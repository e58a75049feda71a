package org.residua.app.workflow.bench;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.residua.engine.compute.Device;

/**
 * One run of the benchmark.
 *
 * @param folder where workloads may write files
 * @param sizes the numbers of events to time them at
 * @param lines receives a line of JSON for each measurement
 */
public record Bench(Device device, Path folder, List<Integer> sizes, Consumer<String> lines) {
  public static final List<Integer> SIZES = List.of(50_000, 500_000, 5_000_000);

  /** Slow work is repeated less often. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** The start of a line, to which a workload adds what describes it. */
  static ObjectNode row(String work) {
    return JsonNodeFactory.instance.objectNode().put("work", work);
  }

  /** The median milliseconds of up to {@code repeats} runs, after any runs to warm the JIT. */
  static double millis(Duration warmUp, int repeats, Runnable work) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < warmUp.toNanos()) {
      work.run();
    }
    List<Long> times = new ArrayList<>();
    long spent = 0;
    while (times.size() < repeats && spent < PATIENCE.toNanos()) {
      long before = System.nanoTime();
      work.run();
      times.add(System.nanoTime() - before);
      spent += times.getLast();
    }
    times.sort(null);
    return times.get(times.size() / 2) / 1e6;
  }

  void report(ObjectNode row, double millis) {
    lines.accept(
        row.put("mode", device.name()).put("ms", Math.round(1e3 * millis) / 1e3).toString());
  }
}
