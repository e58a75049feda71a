package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.app.workflow.lab.Tubes;
import org.residua.fcs.Channel;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;

/** Whatever an import would read as an identifier stays in the lab. */
class DeidentifyCommandTest {
  private static final EventTable TUBE = Tubes.tube(0).withLeukocytes(2000).simulate(1).table();
  private static final int LABELLED = TUBE.channels().size() / 2;

  @TempDir Path folder;

  private EventTable copyOf(Path file) {
    assertThat(Call.of("deidentify", file, "--out", folder.resolve("out")).err()).isEmpty();
    return EventFiles.read(folder.resolve("out/sample-001.fcs"));
  }

  private Path tube(String keyword, String value, String label) {
    Channel was = TUBE.channels().get(LABELLED);
    Path file = folder.resolve("tube.fcs");
    FcsWriter.write(
        TUBE.toBuilder()
            .keyword(keyword, value)
            .describe(LABELLED, new Channel(was.name(), label, was.range()))
            .build(),
        file);
    return file;
  }

  /** The last is in no list, and is known by never changing. */
  @Test
  void columnsOfIdentifiersAreBlanked() throws IOException {
    String names = "Hospital Number,LAB_NUMBER,PID,born,Medical record number,Collected,Fallnummer";
    StringBuilder csv = new StringBuilder("FSC-A,SSC-A,CD19 Nowak,WBC,Surname," + names + "\n");
    Random random = new Random(1);
    for (int row = 0; row < 300; row++) {
      random.ints(3, 20_000, 90_000).forEach(value -> csv.append(value).append(','));
      csv.append("1,Nowak,").append((row + 7 + ",").repeat(6)).append("7734219\n");
    }
    EventTable copy = copyOf(Files.writeString(folder.resolve("a.csv"), csv));
    for (String name : names.split(",", -1)) {
      assertThat(copy.column(copy.indexOf(name).orElseThrow())).as(name).containsOnly(0);
    }
    assertThat(copy.column(copy.indexOf("CD19").orElseThrow())).doesNotContain(0);
    assertThat(copy.column(copy.indexOf("WBC").orElseThrow())).containsOnly(1);
  }

  @ParameterizedTest
  @CsvSource({
    "MRN, 7734219, CD19 7734219",
    "Hospital Number, 0012345, CD19 12345",
    "LAB_NUMBER, A27-0012, CD19 a27-0012",
    "PID, P12, P12 CD19",
    "LAST NAME, Kowalski, CD19KOWALSKI",
    "Forename, Wu, CD19 Wu",
    "surname, Müller, CD19 Mueller",
    "DOB, 04/03/61, CD19 040361",
    "Requested by, Okafor, CD19 Okafor",
    "$INST, Radboud, CD19 Radboud",
    "PATIENT ID, CD19, CD19"
  })
  void aKeywordsValueIsTakenOutOfLabels(String keyword, String value, String label) {
    EventTable copy = copyOf(tube(keyword, value, label));
    assertThat(copy.channels().get(LABELLED).label()).isEqualTo("CD19");
    assertThat(copy.column(LABELLED)).isEqualTo(TUBE.column(LABELLED));
  }

  @ParameterizedTest
  @CsvSource({
    "Cytek xP5: NCSU CORE  xP5 Facscan, Cytek xP5",
    "St Mary's BD FACSCanto II room 4, BD FACSCanto II",
    "Navios EX (Charité), Navios EX",
    "FACSLyric-Leeds-HMDS, FACSLyric",
    "LSRII 4486521, LSRII",
    "Paston Ward's machine, unnamed"
  })
  void onlyTheCytometersModelIsKept(String named, String model) {
    assertThat(copyOf(tube("$CYT", named, "CD19")).keyword("$CYT")).contains(model);
  }

  @Test
  void anExportAlsoLosesWhatOnlyTheLabKnows() {
    Path lab = folder.resolve("lab");
    Path file = tube("$COM", "none", TUBE.channels().get(LABELLED).label() + " Kowalski H9");
    Call.of("lab", "init", "--lab", lab);
    Call.of("import", file, "--name", "Kowalski, Jan", "--accession", "H9", "--lab", lab);
    Path out = folder.resolve("out");
    assertThat(Call.of("export", "fcs", 1, "--deidentify", "--out", out, "--lab", lab).out())
        .isEqualToIgnoringNewLines(out.resolve("sample-001.fcs").toString());
    assertThat(EventFiles.read(out.resolve("sample-001.fcs")).channels().get(LABELLED))
        .isEqualTo(TUBE.channels().get(LABELLED));

    Call.of("export", "fcs", 1, "--out", out, "--lab", lab);
    assertThat(out.resolve("H9-case1-preliminary.analysed.fcs")).exists();
  }
}
