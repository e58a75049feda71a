package org.residua.fcs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** Times the readers on two large files, which it leaves in the given folder for other programs. */
final class ReadTimes {
  private static final int RUNS = 9;

  private ReadTimes() {}

  static void main(String... args) throws Exception {
    Path fcs = Path.of(args[0], "large.fcs");
    Path csv = Path.of(args[0], "large.csv");
    write(fcs, csv);
    time("Copy the FCS file, and delete the copy", () -> copy(fcs));
    // The hash runs on after the events are ready, and must not slow the next run.
    long[] ready = new long[RUNS];
    int[] run = {0};
    time(
        "Read the FCS file, with its SHA-256",
        () -> {
          long start = System.nanoTime();
          EventTable table = EventFiles.read(fcs);
          ready[run[0]++] = System.nanoTime() - start;
          return table.sources();
        });
    print("Read the FCS file", ready);
    time("Read the CSV file", () -> EventFiles.read(csv).sources());
  }

  private static void write(Path fcs, Path csv) {
    SplittableRandom random = new SplittableRandom(1);
    EventTable.Builder table = EventTable.builder("large");
    for (int channel = 0; channel < 14; channel++) {
      float[] values = new float[5_000_000];
      for (int i = 0; i < values.length; i++) {
        values[i] = random.nextInt(5) == 0 ? random.nextFloat(2e5f) : random.nextFloat(-200, 400);
      }
      table.channel("CD" + (channel + 1), "", values);
    }
    FcsWriter.write(table.build(), fcs);
    AtomicFile.write(csv, Tables.csv(table.build().rows(IntStream.range(0, 500_000).toArray())));
  }

  private static Path copy(Path file) throws IOException {
    Path copy = Files.copy(file, file.resolveSibling("copy"));
    Files.delete(copy);
    return copy;
  }

  private static void time(String what, Callable<?> work) throws Exception {
    long[] nanos = new long[RUNS];
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      work.call();
      nanos[run] = System.nanoTime() - start;
    }
    print(what, nanos);
  }

  private static void print(String what, long[] nanos) {
    Arrays.sort(nanos);
    System.out.println(what + ": " + nanos[RUNS / 2] / 1_000_000 + " ms");
  }
}
