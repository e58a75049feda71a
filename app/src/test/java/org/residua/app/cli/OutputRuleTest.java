package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.workflow.lab.Tubes;
import org.residua.fcs.Sha256;

/** What a command may replace, and who may read what it writes. */
class OutputRuleTest {
  @TempDir Path folder;

  private Path tube(String name, int seed) {
    return Tubes.write(folder.resolve(name), Tubes.tube(0).withLeukocytes(3000), seed);
  }

  private Call inLab(Object... words) {
    return Call.of(
        Stream.concat(Stream.of(words), Stream.of("--lab", folder.resolve("lab"))).toArray());
  }

  private static String mode(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  private static Map<String, String> contents(Path of) throws IOException {
    try (Stream<Path> files = Files.list(of)) {
      return files.collect(Collectors.toMap(file -> "" + file.getFileName(), Sha256::of));
    }
  }

  @Test
  void aReportReplacesItsOwnAndNeverAnotherSources() throws IOException {
    Path out = folder.resolve("reports");
    Path monday = tube("mon/Tube_001.fcs", 1);
    Path tuesday = tube("tue/Tube_001.fcs", 2);
    assertThat(Call.of("screen", monday, "--out", out, "--fcs").status()).isZero();
    assertThat(Call.of("screen", monday, "--out", out, "--fcs", "--patient", "P1").status())
        .isZero();
    assertThat(out.resolve("Tube_001.json")).content().contains("\"P1\"");
    assertThat(mode(out.resolve("Tube_001.pdf"))).isEqualTo("rw-------");

    // Each of the files protects itself, even when the others have been taken away.
    for (String left : List.of("Tube_001.analysed.fcs", "Tube_001.pdf", "Tube_001.json")) {
      Map<String, String> before = contents(out);
      Call second = Call.of("screen", tuesday, "--out", out, "--cells", "--fcs");
      assertThat(second.status()).isEqualTo(1);
      assertThat(second.err()).contains(left, "of another sample");
      assertThat(second.out()).isEmpty();
      assertThat(contents(out)).isEqualTo(before);
      Files.delete(out.resolve(left));
    }
  }

  @Test
  void anExportReplacesOnlyItsOwnKind() throws IOException {
    inLab("lab", "init");
    inLab("import", tube("a.fcs", 1), "--patient", "P1");
    inLab("import", tube("b.fcs", 2), "--patient", "P2");
    Path out = Files.createDirectory(folder.resolve("out"));
    Map<String, List<Object>> own =
        Map.of(
            "cohort.csv", List.of("export", "cohort", "--out"),
            "audit.csv", List.of("audit", "export"),
            "report.pdf", List.of("export", "pdf", 1, "--out"),
            "calls.fcs", List.of("export", "fcs", 1, "--out"));
    BiFunction<String, Path, Call> write =
        (kind, file) -> inLab(Stream.concat(own.get(kind).stream(), Stream.of(file)).toArray());
    own.keySet().forEach(kind -> assertThat(write.apply(kind, out.resolve(kind)).err()).isEmpty());
    Files.writeString(out.resolve("events.csv"), "FSC-A,SSC-A,CD19\n1,2,3\n");
    Files.writeString(out.resolve("sheet.csv"), "file,patient id\na.fcs,P1\n");
    Files.writeString(out.resolve("letter.pdf"), "%PDF-1.4 of another program");
    Files.copy(tube("c.fcs", 3), out.resolve("raw.fcs"));
    Path target = folder.resolve("target.pdf");

    for (String there : contents(out).keySet()) {
      for (String kind : own.keySet()) {
        Files.copy(out.resolve(there), target, StandardCopyOption.REPLACE_EXISTING);
        Call call = write.apply(kind, target);
        assertThat(call.status()).as(kind + " over " + there).isEqualTo(kind.equals(there) ? 0 : 1);
        if (!kind.equals(there)) {
          assertThat(call.err()).contains("target.pdf", "would be overwritten");
          assertThat(target).hasSameBinaryContentAs(out.resolve(there));
        }
      }
    }
    assertThat(inLab("export", "pdf", 2, "--out", out.resolve("report.pdf")).err())
        .contains("is a report of another sample");
  }

  @Test
  void aSharedFoldersGroupMayReadAndNobodyElse() throws IOException {
    Path shared = Files.createDirectory(folder.resolve("shared"));
    Files.setPosixFilePermissions(shared, PosixFilePermissions.fromString("rwxrwxr-x"));
    Call.of("merge", tube("a.fcs", 1), "--out", shared.resolve("day/whole.fcs"));
    assertThat(mode(shared.resolve("day"))).isEqualTo("rwxrwx---");
    assertThat(mode(shared.resolve("day/whole.fcs"))).isEqualTo("rw-r-----");
  }

  @Test
  void whatAKilledWriterLeftIsSweptByTheNext() throws IOException {
    Path left = Files.writeString(folder.resolve(".residua-1234.part"), "half a backup");
    Call.of("merge", tube("a.fcs", 1), "--out", folder.resolve("whole.fcs"));
    assertThat(left).doesNotExist();
  }
}
