package org.residua.fcs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A damaged file gives a sound table or a one-line refusal, and nothing else. */
class FuzzTest {
  private static final List<String> SPLINTERS =
      List.of(
          "0",
          "-1",
          "99999999",
          "2147483648",
          "9".repeat(19),
          "1e308",
          "1e-320",
          "NaN",
          "",
          " ",
          "/",
          "//",
          "\f",
          ",",
          ";",
          "\"",
          "\n",
          "\0");

  @TempDir Path dir;

  @Test
  void mutationsAreRefusedCleanly() throws IOException {
    fuzz(2_000, 1);
  }

  @Test
  @Tag("acceptance")
  void manyMutationsAreRefusedCleanly() throws IOException {
    fuzz(60_000, 2);
  }

  private void fuzz(int rounds, long seed) throws IOException {
    List<String> seeds = seeds();
    Random random = new Random(seed);
    Path file = dir.resolve("mutant");
    int refused = 0;
    for (int round = 0; round < rounds; round++) {
      Files.writeString(file, mutate(seeds.get(round % seeds.size()), random), ISO_8859_1);
      try {
        assertSound(EventFiles.read(file));
      } catch (BadFileException e) {
        assertThat(e.getMessage()).startsWith("mutant: ").hasLineCount(1).hasSizeLessThan(400);
        refused++;
      }
    }
    assertThat(refused).isBetween(rounds / 10, rounds - rounds / 10);
  }

  private static void assertSound(EventTable table) throws IOException {
    assertThat(table.events()).isPositive();
    for (int c = 0; c < table.channels().size(); c++) {
      float[] values = table.column(c);
      assertThat(IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i])))
          .isTrue();
      assertThat(table.channels().get(c).range()).isPositive().isFinite();
    }
    FcsWriter.write(Deidentified.of(table), OutputStream.nullOutputStream());
  }

  private static List<String> seeds() throws IOException {
    EventTable table = SmallTables.stained(12, 1);
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    FcsWriter.write(table, written);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      written.writeTo(out);
    }
    RawFcs lmd =
        new RawFcs()
            .version("2.0")
            .with("$P1S=CD19", "$DFC1TO2=12.5")
            .chain(new RawFcs().with("$DATATYPE=I", "$P2E=4,0.1", "$P1G=2", "$COMP=2,1,0,0,1"));
    return List.of(
        written.toString(ISO_8859_1),
        packed.toString(ISO_8859_1),
        new String(lmd.bytes(), ISO_8859_1),
        SmallTables.csv(table),
        "Title\n"
            + SmallTables.csv(table)
                .replace(',', ';')
                .replace('.', ',')
                .replace("\n", ";\"a b\"\n"));
  }

  private static String mutate(String seed, Random random) {
    StringBuilder bytes = new StringBuilder(seed);
    for (int edits = random.nextInt(1, 4); edits > 0 && bytes.length() > 1; edits--) {
      int at = random.nextInt(bytes.length());
      // Most of what can go wrong starts at a digit.
      for (int tries = random.nextInt(12);
          tries > 0 && !Character.isDigit(bytes.charAt(at));
          tries--) {
        at = random.nextInt(bytes.length());
      }
      String splinter = SPLINTERS.get(random.nextInt(SPLINTERS.size()));
      switch (random.nextInt(9)) {
        case 0 -> bytes.setLength(at);
        case 1 -> bytes.insert(at, splinter);
        case 2 -> bytes.delete(at, at + random.nextInt(30));
        case 3, 4 -> bytes.setCharAt(at, (char) random.nextInt(256));
        case 5, 6 -> bytes.setCharAt(at, (char) ('0' + random.nextInt(10)));
        default -> bytes.replace(at, at + splinter.length(), splinter);
      }
    }
    return bytes.toString();
  }
}
