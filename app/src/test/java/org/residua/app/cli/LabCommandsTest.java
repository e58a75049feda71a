package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.app.records.Store;
import org.residua.app.report.PdfText;
import org.residua.app.workflow.lab.Tubes;
import org.residua.engine.assay.ModelFile;

/** A lab's whole day, typed. */
class LabCommandsTest {
  @TempDir Path folder;
  private Path lab;

  @Test
  void fromImportToARestoredBackup() throws IOException {
    lab = folder.resolve("lab");
    assertThat(Call.of("worklist", "--lab", lab).err()).contains("there is no lab here");
    Path model = folder.resolve("m.residua");
    ModelFile.write(Tubes.model(), model);
    for (String line : List.of("lab init", "assay add ERIC " + model, "assay approve 1")) {
      assertThat(Call.of((Object[]) (line + " --lab " + lab).split(" ")).err()).isEmpty();
    }
    try (Store store = Store.open(lab)) {
      Staff.of(store);
    }
    assertThat(Call.of("worklist", "--lab", lab).err()).contains("--user");

    Path inbox = folder.resolve("inbox");
    Files.copy(Tubes.write(inbox.resolve("a.fcs"), Tubes.tube(200), 1), inbox.resolve("copy.fcs"));
    Tubes.write(inbox.resolve("b.fcs"), Tubes.tube(0).withKeyword("PATIENT ID", "P7"), 2);
    Files.writeString(inbox.resolve("bad.fcs"), "FCS3.1");
    Files.writeString(
        inbox.resolve("sheet.csv"),
        "File;MRN;Name;Accession;Specimen\na;P1;=1+1;../x;PB\nb;P2;A|B^C;A2;BM\nlost;P3;;;\n");
    Call imported = as("tess", "import", inbox);
    assertThat(imported.status()).isEqualTo(1);
    assertThat(imported.err()).hasLineCount(2).contains("bad.fcs", "lost: in the sample sheet");
    assertThat(imported.out()).contains("copy.fcs: already in case 1", "CLL detected", "says 'P7'");
    assertThat(done("tess", "worklist").lines().skip(1).findFirst().orElseThrow())
        .contains("P2", "MISMATCH");

    done("tess", "case", "edit", 1, "--exclude", "0-999");
    done("tess", "case", "submit", 1);
    assertThat(as("tess", "case", "sign", 1).err()).contains("only a reviewer can sign");
    assertThat(as("rex", "case", "sign", 1, "--revision", 1).err()).contains("has changed");
    done("rex", "case", "return", 1, "--note", "undo that");
    done("tess", "case", "edit", 1, "--undo");
    done(
        "tess",
        "case",
        "outside",
        1,
        "<0.01",
        "--collected",
        "2026-01-01",
        "--specimen",
        "pb",
        "--from",
        "X");
    done("tess", "case", "submit", 1);
    assertThat(done("rex", "case", "sign", 1)).startsWith("case 1 is signed");
    assertThat(done("tess", "case", "move", 2, "--patient", "P7", "--reason", "swap"))
        .doesNotContain("P7");
    assertThat(done("tess", "case", "show", 2)).contains("P7").doesNotContain("A|B^C");

    Path out = folder.resolve("out");
    done("tess", "export", "pdf", 1, "--out", out);
    done("tess", "export", "hl7", 1, "--out", out);
    assertThat(as("tess", "export", "hl7", 2, "--out", out).err()).contains("no signed report");
    done("tess", "export", "cohort", "--out", out.resolve("cohort.csv"));
    done("tess", "audit", "export", out.resolve("audit.csv"));
    assertThat(out.toFile().list())
        .containsOnly("x-case1-v1.pdf", "case1-v1.hl7", "cohort.csv", "audit.csv");
    assertThat(PdfText.of(out.resolve("x-case1-v1.pdf")))
        .contains("=1+1", "../x", "automatic result");
    assertThat(out.resolve("cohort.csv")).content().contains("1,signed,1,P1,'=1+1,,../x,blood");

    done("tess", "export", "labels", 1, "--out", out);
    assertThat(out.resolve("x-case1-v1.cells.csv")).content().startsWith("event,leukocyte");

    done("ada", "lab", "backup", folder.resolve("lab.zip"));
    lab = folder.resolve("restored");
    assertThat(Call.of("lab", "restore", folder.resolve("lab.zip"), "--lab", lab).out())
        .contains("Intact");
    done("rex", "export", "pdf", 1, "--out", folder.resolve("again.pdf"));
    assertThat(folder.resolve("again.pdf")).hasSameBinaryContentAs(out.resolve("x-case1-v1.pdf"));
    done("rex", "case", "amend", 1, "--reason", "typo");
    done("rex", "case", "void", 1, "--reason", "clotted");
    assertThat(as("rex", "export", "pdf", 1, "--out", out).err()).contains("voided");
    assertThat(done("ada", "audit", "list", "--case", 1)).contains("clotted");
    assertThat(done("ada", "audit", "verify")).contains("Intact");
  }

  @Test
  void theFirstUserIsAnAdministratorWhoAddsTheOthers() {
    Call.of("lab", "init", "--lab", folder);
    assertThat(
            Call.typing(
                    "long enough\n",
                    "user",
                    "add",
                    "t",
                    "--name",
                    "T",
                    "--role",
                    "technician",
                    "--lab",
                    folder)
                .err())
        .contains("needs an active administrator");
    assertThat(
            Call.typing(
                    "long enough\n",
                    "user",
                    "add",
                    "a",
                    "--name",
                    "A",
                    "--role",
                    "administrator,reviewer",
                    "--lab",
                    folder)
                .status())
        .isZero();
    assertThat(Call.typing("long enough\n", "user", "list", "--user", "a", "--lab", folder).out())
        .contains("reviewer, administrator");
    assertThat(Call.typing("a guess\n", "user", "list", "--user", "a", "--lab", folder).status())
        .isEqualTo(1);
  }

  @Test
  void helpGoesDownToTheStepThatIsNamed() {
    assertThat(Call.of("help", "case", "sign").out()).startsWith("Usage: residua case sign");
    assertThat(Call.of("help").out()).contains("screen", "worklist");
    assertThat(Call.of("help", "case", "sing").status()).isEqualTo(2);
  }

  private String done(String user, Object... words) {
    Call call = as(user, words);
    assertThat(call.err()).isEmpty();
    assertThat(call.status()).isZero();
    return call.out();
  }

  private Call as(String user, Object... words) {
    return Call.typing(
        Staff.PASSWORD + "\n",
        Stream.concat(Stream.of(words), Stream.of("--lab", lab, "--user", user)).toArray());
  }
}
