package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.app.workflow.lab.Tubes;

/** Folders and wildcards in the place of files, as a Windows console passes them on. */
class WildcardsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          C:\\work\\mon\\*.fcs,       a.fcs B.FCS c[1].fcs
          mon\\?.fcs,                 a.fcs B.FCS
          mon/c[1]*,                  c[1].fcs
          *\\a.fcs,                   a.fcs a.fcs
          t*\\..\\mon\\n*,            notes.pdf
          \\\\flow\\data\\2027-*\\*,  d.fcs
          """)
  void theyFollowWindowsRules(String typed, String names) throws IOException {
    Configuration rules =
        Configuration.windows().toBuilder().setRoots("C:\\", "\\\\flow\\data\\").build();
    try (FileSystem windows = Jimfs.newFileSystem(rules)) {
      for (String name :
          List.of(
              "mon\\B.FCS",
              "mon\\a.fcs",
              "mon\\._a.fcs",
              "mon\\c[1].fcs",
              "mon\\notes.pdf",
              "tue\\a.fcs",
              "\\\\flow\\data\\2027-01\\d.fcs")) {
        Files.createDirectories(windows.getPath(name).getParent());
        Files.createFile(windows.getPath(name));
      }
      assertThat(Wildcards.expand(windows, typed))
          .allMatch(Files::isRegularFile)
          .map(file -> file.getFileName().toString())
          .containsExactlyInAnyOrder(names.split(" "));
      assertThatThrownBy(() -> Wildcards.expand(windows, typed + ".lmd*"))
          .isInstanceOf(InvalidPathException.class);
    }
  }

  @Test
  void lostLettersNeverTakeInAnotherPatientsFile() throws IOException {
    try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
      Path own = Files.createFile(windows.getPath("Иванов.fcs"));
      assertThat(Wildcards.expand(windows, "??????.fcs")).containsExactly(own);
      Files.createFile(windows.getPath("Miller.fcs"));
      assertThatThrownBy(() -> Wildcards.expand(windows, "??????.fcs"))
          .hasMessageContaining("several files fit");
    }
  }

  private Path tube(String name, int seed) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Tubes.write(folder.resolve(name), Tubes.tube(0).withLeukocytes(2000), seed);
  }

  @Test
  void aFolderIsScreenedAgainWithoutItsSheetOrItsOwnReports() throws IOException {
    tube("run/a.fcs", 1);
    tube("run/late/b.fcs", 2);
    Files.writeString(folder.resolve("run/sheet.csv"), "file,patient id\na.fcs,P1\n");
    Path out = folder.resolve("run/reports");
    for (int round = 0; round < 2; round++) {
      Call call = Call.of("screen", folder.resolve("run"), "--cells", "--fcs", "--out", out);
      assertThat(call.err()).isEmpty();
      assertThat(call.out().lines().filter(line -> !line.startsWith(" ")))
          .map(line -> line.substring(0, 5))
          .containsExactly("a.fcs", "b.fcs");
    }
  }

  @Test
  void eachCommandExpandsThemAndNamesWhatIsMissing() throws IOException {
    tube("run/a.fcs", 1);
    tube("run/b.fcs", 2);
    String both = folder + "/r?n/*.fcs";
    Path out = folder.resolve("out");
    Call copies = Call.of("deidentify", folder + "/none/*.fcs", "--out", out, both);
    assertThat(copies.out()).hasLineCount(2);
    assertThat(copies.err()).contains("*.fcs: no such file");

    Path lab = folder.resolve("lab");
    Call.of("lab", "init", "--lab", lab);
    assertThat(Call.of("import", both, "--no-screen", "--lab", lab).out())
        .contains("a.fcs", "b.fcs");

    Path model = folder.resolve("m.residua");
    Path empty = Files.createDirectory(folder.resolve("empty"));
    assertThat(Call.of("train", "--control", both, empty, "--out", model).err())
        .contains("empty: this folder holds no");
    assertThat(Call.of("train", "--control", "--out", model).err()).contains("follow --control");
    assertThat(Call.of("screen", "--out", out).status()).isEqualTo(2);
    assertThat(
            Call.of(
                    "train",
                    "--control",
                    folder + "/run",
                    "--cll",
                    folder + "/run/b*",
                    "--out",
                    model)
                .err())
        .contains("b.fcs is named both");
  }
}
