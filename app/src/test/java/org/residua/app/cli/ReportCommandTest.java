package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.app.records.Store;
import org.residua.app.report.PdfText;
import org.residua.engine.work.Progress;
import org.residua.fcs.Sha256;

/** Works on two tubes of one specimen that release 1.0.0 signed one by one, as 29% and 30%. */
class ReportCommandTest {
  private static final List<String> SIGNED =
      List.of(
          "ab4946fc1491a4a22b0ea48f8c5caa2e0fd6f2c9275ace28244b708c80bb8e54",
          "9d7e3f872d6bf61ef0007633ceddb4f96ff1817de07ee0a93aa9f9f61157976e");

  @TempDir Path folder;

  @BeforeEach
  void restore() throws URISyntaxException {
    Path backup = Path.of(getClass().getResource("/fixtures/1.0.0/siblings.zip").toURI());
    assertThat(Store.restore(backup, folder.resolve("lab"), Progress.NONE).problems()).isEmpty();
  }

  @Test
  void siblingsKeepTheirOwnReportsAndAnAmendmentJoinsThem() throws IOException {
    assertSignedAsBefore();
    done("case", "amend", "2", "--reason", "One specimen");
    assertThat(done("report", "show", "1")).contains("Comment on tube 1.", "Comment on tube 2.");
    assertThat(rex("case", "sign", "1").err()).contains("keep, change or redraft");

    assertThat(
            done(
                "report",
                "write",
                "1",
                "--level",
                "--keep",
                "--findings",
                "About 2.9% CLL, not detected before."))
        .contains("case 1, amended, gives the level", "2.9% in the findings", "read as a negative");
    done("report", "write", "1", "--findings", "Both tubes agree.");
    done(
        "report",
        "template",
        "1",
        "--sections",
        "populations, Clone-plots",
        "--statistics",
        "of-parent",
        "--clone-plots",
        "CD81/CD43");
    done("case", "sign", "2");

    done("export", "pdf", "2", "--out", folder.resolve("v2.pdf").toString());
    assertThat(PdfText.of(folder.resolve("v2.pdf")).replaceAll("\\s+", " "))
        .contains(
            "CLL detected: 29%", "Both tubes agree.", "Comment on tube 1.", "Comment on tube 2.")
        .contains("gave: CLL detected, 29%", "gave: CLL detected, 30%", "Of parent")
        .doesNotContain("Trend", "Gates and further markers", "Of leukocytes");
    assertSignedAsBefore();

    Path out = folder.resolve("hl7");
    done("export", "hl7", "1", "--out", out.toString());
    assertThat(Files.readString(out.resolve("case1-v2.hl7")))
        .contains("|CASE1^", "||^29|%^^UCUM||A|||C");
    assertThat(Files.readString(out.resolve("case2-v1_voided.hl7")))
        .contains("|CASE2^")
        .doesNotContain("^30|");
    assertThat(done("audit", "verify")).contains("Intact");
  }

  @Test
  void aRevisionCoversEveryTubeAndTheWords() {
    done("case", "amend", "1", "--reason", "One specimen");
    String seen = revision(done("report", "write", "1", "--keep"));
    for (List<String> change :
        List.of(
            List.of("report", "note", "2", "Clotted?"),
            List.of("report", "write", "2", "--findings", "Mine."),
            List.of("report", "write", "1", "--level", "--keep"),
            List.of("case", "void", "2", "--reason", "Clotted"))) {
      assertThat(revision(done("case", "show", "1"))).isEqualTo(seen);
      done(change.toArray(String[]::new));
      assertThat(rex("case", "sign", "1", "--revision", seen).err())
          .as("after %s", change)
          .contains("has changed since you saw it");
      seen = revision(done("report", "show", "1"));
    }
    done("case", "sign", "1", "--revision", revision(done("report", "write", "1", "--keep")));
  }

  private static String revision(String sheet) {
    return sheet.replaceFirst("(?s).*Revision +(\\d+).*", "$1");
  }

  @Test
  void aSignerIsToldWhatCannotBePrinted() {
    done("case", "amend", "1", "--reason", "Details");
    // No font has a letter for this unassigned code.
    String name = "Ann " + Character.toString(0x40000);
    done(
        "case",
        "details",
        "1",
        "--name",
        name,
        "--white-count",
        "5,200",
        "--reason",
        "From the form");
    assertThat(done("report", "show", "1"))
        .contains("no font", "[U+40000]", "white count \"5,200\" is unclear");
  }

  @Test
  void aSlipIsNamed() {
    assertThat(rex("report", "write", "1", "--comment", "Late.").err()).contains("amend");
    assertThat(rex("report", "template", "1", "--sections", "trends").err())
        .contains("'trends' is none of", "trend, populations");
    assertThat(done("report", "phrases", "--add", "Repeat in a month."))
        .contains("Repeat in a month.");
    assertThat(rex("report", "phrases", "--remove", "Repeat").err()).contains("no such phrase");
  }

  private void assertSignedAsBefore() {
    for (int id = 1; id <= 2; id++) {
      Path file = folder.resolve(id + ".pdf");
      done("export", "pdf", String.valueOf(id), "--signed", "1", "--out", file.toString());
      assertThat(Sha256.of(file)).isEqualTo(SIGNED.get(id - 1));
    }
  }

  private String done(String... words) {
    Call call = rex(words);
    assertThat(call.status()).as(call.err()).isZero();
    return call.out();
  }

  private Call rex(String... words) {
    return Call.typing(
        Staff.PASSWORD + "\n",
        Stream.concat(
                Stream.of(words),
                Stream.of("--lab", folder.resolve("lab").toString(), "--user", "rex"))
            .toArray(Object[]::new));
  }
}
