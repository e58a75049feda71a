package org.residua.fcs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Times the readers on two large files, which it leaves in the given folder for other programs. */
final class ReadTimes {
  private static final int WARM_UP = 6;
  private static final int RUNS = 9;

  private ReadTimes() {}

  static void main(String... args) throws Exception {
    Path fcs = Path.of(args[0], "large.fcs");
    Path csv = Path.of(args[0], "large.csv");
    write(fcs, csv);
    Path copy = Path.of(args[0], "copy");
    time("Copy the FCS file", () -> Files.copy(fcs, copy), made -> made.toFile().delete());
    time("Read the FCS file", () -> EventFiles.read(fcs), EventTable::sources);
    time("Read the FCS file, with its SHA-256", () -> EventFiles.read(fcs).sources(), _ -> {});
    time("Read the CSV file, with its SHA-256", () -> EventFiles.read(csv).sources(), _ -> {});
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
    AtomicFile.write(
        csv, SmallTables.csv(table.build().rows(IntStream.range(0, 500_000).toArray())));
  }

  /** Prints the median; what follows each run is not timed. */
  private static <T> void time(String what, Callable<T> work, Consumer<T> after) throws Exception {
    for (int run = 0; run < WARM_UP; run++) {
      after.accept(work.call());
    }
    long[] nanos = new long[RUNS];
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      T result = work.call();
      nanos[run] = System.nanoTime() - start;
      after.accept(result);
    }
    Arrays.sort(nanos);
    System.out.println(what + ": " + nanos[RUNS / 2] / 1_000_000 + " ms");
  }
}
