package org.residua.fcs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  @TempDir Path dir;

  /** Prints each file's refusal; run in a JVM of its own, for the sake of its small heap. */
  static void main(String... files) {
    for (String file : files) {
      try {
        EventFiles.read(Path.of(file));
      } catch (BadFileException e) {
        System.out.println(e.reason());
      }
    }
  }

  /** A sparse file, which takes no room on disk. */
  private Path promising(long events) throws IOException {
    long last = RawFcs.DATA + 8 * events - 1;
    RawFcs fcs =
        new RawFcs()
            .header(0, 0)
            .with("$TOT=" + events, "$BEGINDATA=" + RawFcs.DATA, "$ENDDATA=" + last);
    Path path = Files.write(dir.resolve(events + ".fcs"), fcs.bytes());
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      file.setLength(last + 1);
    }
    return path;
  }

  @Test
  void whatIsTooLargeIsRefusedUnderASmallHeap() throws IOException {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                LimitsTest.class.getName(),
                promising(SizeLimits.EVENTS + 1L).toString(),
                promising(40_000_000).toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    List<String> refusals = java.inputReader().lines().toList();
    assertThat(refusals)
        .hasSize(2)
        .startsWith("too large: 100,000,001 events; the limit is 100,000,000");
    assertThat(refusals.getLast()).matches("too large for the 2\\d\\d MB of memory.*");
  }

  @Test
  @Tag("acceptance")
  void aFilePastTheHeadersReachIsWrittenAndReadBack() {
    EventTable large = SmallTables.stained(4_000_000, 1);
    FcsWriter.write(large, dir.resolve("large.fcs"));
    EventTable read = EventFiles.read(dir.resolve("large.fcs"));
    assertThat(read.warnings()).isEmpty();
    assertThat(read.column(6)).isEqualTo(large.column(6));
  }
}
