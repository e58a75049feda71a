package org.residua.fcs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class RoundTripTest {
  @Property(seed = "1", tries = 60)
  void whatIsWrittenAsFcsIsReadBack(
      @ForAll @Size(min = 1, max = 12)
          List<
                  @Chars({'a', 'Z', '9', '/', '|', '\\', '$', ',', 'é', 'κ', '™'})
                  @StringLength(max = 9) String>
              labels,
      @ForAll @IntRange(min = 1, max = 9_000) int events,
      @ForAll long seed)
      throws IOException {
    EventTable written = anyBits(labels, events, new Random(seed));
    check(
        file -> FcsWriter.write(written, file),
        read -> {
          assertThat(read.channels()).isEqualTo(written.channels());
          assertThat(read.keyword("$COM")).isEqualTo(written.keyword("$COM"));
          assertThat(read.warnings()).isEmpty();
          assertThat(read.spillover().orElseThrow().matrix())
              .isDeepEqualTo(written.spillover().orElseThrow().matrix());
          assertSameValues(read, written);
        });
  }

  @Property(seed = "2", tries = 30)
  void anyFloatSurvivesText(@ForAll @IntRange(min = 1, max = 500) int events, @ForAll long seed)
      throws IOException {
    EventTable written = anyBits(List.of("CD5", "CD19", "CD20"), events, new Random(seed));
    check(
        file -> AtomicFile.write(file, SmallTables.csv(written)),
        read -> assertSameValues(read, written));
  }

  private static void check(Consumer<Path> write, Consumer<EventTable> check) throws IOException {
    Path file = Files.createTempFile("round-trip", "");
    try {
      write.accept(file);
      check.accept(EventFiles.asWritten(file, ReadOptions.DEFAULTS.withScale(ValueScale.LINEAR)));
    } finally {
      Files.delete(file);
    }
  }

  private static void assertSameValues(EventTable read, EventTable written) {
    for (int c = 0; c < written.channels().size(); c++) {
      assertThat(read.column(c)).isEqualTo(written.column(c));
    }
  }

  private static EventTable anyBits(List<String> labels, int events, Random random) {
    EventTable.Builder table = EventTable.builder("any").keyword("$COM", labels.getFirst());
    double[][] matrix = new double[labels.size()][labels.size()];
    for (int c = 0; c < labels.size(); c++) {
      float[] values = new float[events];
      for (int i = 0; i < events; i++) {
        float value =
            random.nextBoolean()
                ? Float.intBitsToFloat(random.nextInt())
                : random.nextFloat(-500, 1e5f);
        values[i] = Float.isFinite(value) ? value : -0f;
      }
      table.channel("FL" + c, labels.get(c), values);
      matrix[c][random.nextInt(labels.size())] = random.nextDouble(0.3);
      matrix[c][c] = 1;
    }
    List<Integer> all = IntStream.range(0, labels.size()).boxed().toList();
    return table.spillover(new Spillover(all.reversed(), matrix)).build();
  }
}
