package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.app.records.identity.Field;

/** The slips of a sample sheet, a keyword or a keyboard, through {@code import}. */
class WhoseSampleTest extends FrontDesk {
  @Test
  void aPlaceholderIsNobodysIdAndJoinsNothing() throws IOException {
    List<String> blanks =
        List.of(
            "#REF!", "#VALUE!", "#DIV/0!", "#BEZUG!", "Err:502", "0", "000", "0.0", "TBD", "t.b.a.",
            "?", "XXX", "99999", "pending", "None");
    List<String> lines = new ArrayList<>(List.of("file,mrn,name,dob,accession"));
    for (String blank : blanks) {
      for (String person : List.of("Ann Smith " + (char) ('a' + lines.size() / 2) + "x,", ",")) {
        Path file = tube("t" + (10 + lines.size()) + ".fcs");
        lines.add(String.join(",", String.valueOf(file.getFileName()), blank, person, blank));
      }
    }
    sheet("sheet.csv", lines.toArray(String[]::new));
    assertThat(importAll().err()).isEmpty();
    for (int id = 1; id <= 2 * blanks.size(); id++) {
      assertThat(filed(id).identity().facts().keySet())
          .isEqualTo(id % 2 == 1 ? Set.of(Field.PATIENT_NAME) : Set.of());
    }
  }

  @Test
  void aWordForAnIdPoolsNothingAndIsQuestioned() throws IOException {
    tube("a.fcs");
    tube("b.fcs");
    sheet("sheet.csv", "file,mrn,accession", "a,ask ward,ask ward", "b,ask ward,ask ward");
    assertThat(importAll().out()).contains("b.fcs: case 2");
    assertThat(filed(2).mismatches()).singleElement().asString().contains("may be a placeholder");
  }

  @Test
  void aWordForAnIdLendsNobodyAName() throws IOException {
    IntStream.rangeClosed(1, 4).forEach(i -> tube(i + ".fcs"));
    sheet(
        "sheet.csv",
        "file,mrn,name,dob,accession",
        "1,ask ward,Ann Smith,1950-04-03,A1",
        "2,Ask Ward,,,A2",
        "3,ask ward,Bo Birch,,A3",
        "4,ask ward,Ann Smith,,A4");
    importAll();
    assertThat(filed(2).identity().facts()).isEqualTo(Map.of(Field.ACCESSION, "A2"));
    assertThat(filed(2).mismatches()).singleElement().asString().contains("may be a placeholder");
    assertThat(filed(3).identity().person()).isEqualTo("without an ID (Bo Birch)");
    assertThat(filed(4).patient()).isEqualTo(filed(1).patient());
    assertThat(importAll().err()).contains("2.fcs: is in case 2", "may be a placeholder");
    assertThat(refused("tess", "case", "details", 2, "--patient", "ask ward"))
        .contains("Ann Smith");
    done("tess", "case", "details", 3, "--patient", "P3");
    assertThat(filed(3).mismatches()).isEmpty();

    done("rex", "case", "overrule", 4, "--reason", "that is her ID");
    done("tess", "case", "details", 2, "--patient", "ask ward");
    assertThat(filed(2).identity().patientName()).isEqualTo("Ann Smith");
  }

  @Test
  void aNameThatComesLaterStaysWithItsOwnSample() throws IOException {
    IntStream.rangeClosed(1, 3).forEach(i -> tube(i + ".fcs"));
    sheet("sheet.csv", "file,mrn,name", "1,see slip,", "2,see slip,", "3,see slip,Cy Cole");
    importAll();
    assertThat(refused("tess", "case", "details", 2, "--name", "Bo Birch"))
        .contains("other samples have it too");
    assertThat(filed(1).identity().patientName()).isEmpty();
  }

  @Test
  void aLineWhoseFileNeverCameIsQuestionedOnALaterDay() throws IOException {
    tube("Tube_001.fcs");
    sheet(
        "sheet.csv",
        "file,mrn,accession,collected",
        "Tube_001,P1,A1,",
        "Tube_002,P1,A1,",
        "Tube_003,P3,A3,",
        "Tube_004,P4,A4,2026-11-04",
        "Tube_005,P5,A5,",
        "Tube_006,P6,A6,",
        "Tube_007,P7,A7,");
    importAll();
    tube("Tube_002.fcs", "$DATE", "04-NOV-2026");
    tube("Tube_003.fcs");
    tube("Tube_004.fcs", "$DATE", "04-NOV-2026");
    tube("Tube_005.fcs", "$DATE", "04-NOV-2026", "PATIENT ID", "P5");
    tube("Tube_006.fcs", "$DATE", "04-NOV-2026");
    assertThat(importAll().out()).doesNotContain("joined");
    assertThat(IntStream.rangeClosed(1, 6).filter(id -> !filed(id).mismatches().isEmpty()))
        .containsExactly(2, 6);
    assertThat(filed(2).mismatches())
        .singleElement()
        .asString()
        .contains("another tube of the same name");
    done(
        "tess",
        "case",
        "details",
        2,
        "--this-tube",
        "--patient",
        "P2",
        "--accession",
        "A2",
        "--reason",
        "Tuesday's");
    done("rex", "case", "overrule", 6, "--reason", "it was run a day late");
    assertThat(filed(2).mismatches()).isEmpty();
    assertThat(filed(6).mismatches()).isEmpty();

    done("tess", "import", tube("Tube_007.fcs", "$DATE", "04-NOV-2026"), "--no-screen");
    assertThat(importAll().err()).contains("line 8 may be meant for an earlier tube");
    assertThat(filed(7).identity().facts()).isEmpty();
  }

  @Test
  void aSheetThatGrowsWithEachDaysTubesIsNotQuestioned() throws IOException {
    tube("a.fcs");
    sheet("log.csv", "file,mrn", "a,P1");
    importAll();
    sheet("log.csv", "file,mrn", "a,P1", "b,P2");
    importAll();
    tube("b.fcs", "$DATE", "10-NOV-2026");
    importAll();
    assertThat(filed(2).identity().patientId()).isEqualTo("P2");
    assertThat(filed(2).mismatches()).isEmpty();
  }

  @Test
  void filesArePooledOnlyIfTheyAreShownToBeOneDraw() {
    tube("1.fcs", "$BEGINDATETIME", "2026-01-12T10:00:00+01:00");
    tube("2.fcs", "$BEGINDATETIME", "2026-07-12T10:00:00Z");
    tube("3.fcs", "$BEGINDATETIME", "2026-01-12T10:20:00.5");
    tube("4.fcs", "$COM", "no date");
    assertThat(importAll("--patient", "P1", "--accession", "A1").out().lines())
        .containsExactly("1.fcs: case 1", "2.fcs: case 2", "3.fcs: joined case 1", "4.fcs: case 3");
    assertThat(filed(1).acquisition().time()).isEqualTo("2026-01-12T10:00");
  }

  @Test
  void aTypedPatientBorrowsNothingFromAnothersLine() throws IOException {
    tube("a.fcs");
    sheet("sheet.csv", "file,mrn,name,dob", "a,P2,Bo Birch,1961-07-25");
    importAll("--patient", "P1");
    assertThat(filed(1).identity().facts()).isEqualTo(Map.of(Field.PATIENT_ID, "P1"));
    assertThat(done("tess", "case", "show", 1))
        .contains("the sample sheet says 'P2', but the case has 'P1'");
  }

  @Test
  void aLineBelongsToItsFolderAndItsFirstFile() throws IOException {
    tube("mon/Tube_001.fcs");
    sheet("mon/sheet.csv", "file,mrn,accession", "Tube_001.fcs,P1,A1", "Tube_002.fcs,P2,A2");
    tube("tue/Tube_002.fcs");
    assertThat(importAll().err())
        .contains("Tube_002.fcs: in the sample sheet, but not in the folder");
    assertThat(filed(1).identity().patientId()).isEqualTo("P1");
    assertThat(filed(2).identity().facts()).isEmpty();

    tube("mon/Tube_001.fcs");
    assertThat(importAll().err())
        .contains("case 3 has no details", "line 2 belongs to an earlier file");
    assertThat(filed(3).identity().facts()).isEmpty();

    sheet("mon/wednesday.csv", "file,mrn,accession", "Tube_001.fcs,P3,A3");
    importAll();
    assertThat(filed(3).identity().patientId()).isEqualTo("P3");
  }

  @Test
  void aSheetServesItsSubfoldersOrAnyFilesThatItIsChosenFor() throws IOException {
    tube("run/a.fcs");
    sheet("sheet.csv", "file,mrn", "a,P1");
    assertThat(importAll().err()).isEmpty();
    Path elsewhere = sheet("../lists/s.csv", "file,mrn", "b,P2", "c,P3");
    done("tess", "import", tube("b.fcs"), "--sheet", elsewhere, "--no-screen");
    done("tess", "import", tube("c.fcs"), elsewhere, "--no-screen");
    assertThat(IntStream.of(1, 2, 3).mapToObj(id -> filed(id).identity().patientId()))
        .containsExactly("P1", "P2", "P3");
  }

  @Test
  void oneTubeListedForTwoPatientsPutsTheFirstInDoubt() throws IOException {
    Files.copy(tube("a.fcs"), in.resolve("b.fcs"));
    sheet("sheet.csv", "file,mrn", "a,P1", "b,P2");
    assertThat(importAll().err()).contains("b.fcs: its content is in case 1 already");
    assertThat(filed(1).mismatches()).singleElement().asString().contains("b.fcs", "'P2'");
  }

  @Test
  void noCellOverridesTheLabsDateOrder() throws IOException {
    tube("a.fcs");
    done("ada", "lab", "set", "date-order", "dmy");
    sheet("sheet.csv", "file,mrn,dob,collected", "a,P1,03/04/1950,01/11/2026", "b,P2,07/25/1961,");
    assertThat(importAll().err())
        .contains("line 3", "'07/25/1961' goes against the lab's date-order");
    done("ada", "lab", "set", "date-order", "mdy");
    sheet("sheet.csv", "file,mrn,dob,collected", "a,P1,03.04.1950,10/28/2026");
    assertThat(importAll().out()).contains("case 1");
    assertThat(filed(1).identity().get(Field.BORN)).isEqualTo("1950-03-04");
    assertThat(refused("tess", "case", "details", 1, "--received", "29/10/2026"))
        .contains("month first");
  }

  @Test
  void anImpossibleDateIsCorrectedAndNeverOverruled() throws IOException {
    IntStream.rangeClosed(1, 6).forEach(i -> tube(i + ".fcs"));
    sheet(
        "sheet.csv",
        "file,mrn,dob,collected,received",
        "1,P1,2129-06-15,2026-11-02,",
        "2,P2,1950-04-15,2162-11-02,",
        "3,P3,1950-04-15,1928-12-26,",
        "4,P4,1950-04-15,2026-11-02,2026-11-01",
        "5,P5,2026-04-15,2026-11-02,",
        "6,P6,1950-04-15,2026-12-02,");
    importAll();
    List<String> causes =
        List.of(
            "future",
            "future",
            "before the birth",
            "before the collection",
            "age of 0",
            "after the tube was run");
    for (int id = 1; id <= causes.size(); id++) {
      assertThat(filed(id).mismatches().getFirst()).contains(causes.get(id - 1));
    }
    assertThat(refused("rex", "case", "overrule", 4, "--reason", "fine"))
        .contains("cannot be overruled");
    done("tess", "case", "details", 4, "--received", "2026-11-03", "--reason", "typo");
    done("rex", "case", "overrule", 6, "--reason", "the cytometer's clock is a month behind");
    assertThat(filed(4).mismatches()).isEmpty();
    assertThat(filed(6).mismatches()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"12345,,", "001-2345,\"SMITH, ann\",", "0012354,Ann Smith,1950-04-03"})
  void aSecondPatientWhoLooksLikeTheFirstIsQuestionedAndCanBeMerged(String second)
      throws IOException {
    tube("a.fcs");
    sheet("sheet.csv", "file,mrn,name,dob,accession,specimen", "a," + second + ",A1,PB");
    importAll();
    sign(1);
    String signedAs = filed(1).identity().patientId();
    tube("b.fcs");
    sheet(
        "sheet.csv",
        "file,mrn,name,dob,accession",
        "b,\"=\"\"0012345\"\"\",Ann Smith,1950-04-03,A2");
    assertThat(importAll().out()).contains("may be the same person as patient " + signedAs);

    Object[] merge = {"case", "merge-patient", 1, "--into", "0012345", "--reason", "one person"};
    assertThat(refused("tess", merge)).contains("only a reviewer");
    done("rex", merge);
    assertThat(filed(1).patient()).isEqualTo(filed(2).patient());
    assertThat(filed(1).identity().patientId()).isEqualTo(signedAs);
    assertThat(filed(2).mismatches()).isEmpty();
    assertThat(done("rex", "audit", "list")).contains("patients merged", "one person");
    done("rex", "audit", "verify");
  }

  @ParameterizedTest
  @ValueSource(strings = {"samples.xlsx", "samples-1904.xlsx"})
  void aWorkbookIsReadAsItsCellsShow(String name) throws IOException {
    tube("a.fcs");
    tube("b.fcs");
    try (InputStream book =
        Objects.requireNonNull(getClass().getResourceAsStream("/sheets/" + name))) {
      Files.copy(book, in.resolve(name));
    }
    sheet("~$" + name, "the lock of an open workbook");
    assertThat(importAll().err()).isEmpty();
    assertThat(filed(1).identity().facts().values())
        .containsExactly("0012345", "Müller, Jörg", "1950-04-03", "260012", "2026-11-02");
    assertThat(filed(2).identity().facts().values()).containsExactly("A2", "2026-11-02");
  }

  @Test
  void aWorkbookThatIsNotReadIsNamed() throws IOException {
    tube("a.fcs");
    sheet("broken.xlsx", "PK");
    sheet("old.xls", "x");
    Call call = importAll();
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).contains("case 1");
    assertThat(call.err())
        .contains("broken.xlsx: the workbook is damaged", "old.xls", "save it as .xlsx");
  }

  @Test
  void aSheetOfSixMegabytesIsRecognised() throws IOException {
    tube("t77.fcs");
    String note = "x".repeat(560);
    List<String> lines = new ArrayList<>(List.of("file,mrn,note"));
    IntStream.range(0, 10_500).forEach(i -> lines.add("t" + i + ".fcs,P" + i + "," + note));
    assertThat(Files.size(sheet("sheet.csv", lines.toArray(String[]::new))))
        .isGreaterThan(6_000_000);
    assertThat(importAll().err()).hasLineCount(21).contains("10479 more files");
    assertThat(filed(1).identity().patientId()).isEqualTo("P77");
  }

  @Test
  void aNameThatLostALetterIsNotTaken() throws IOException {
    Path latin = tube("a.fcs", "PATIENT NAME", "M_ller", "PATIENT ID", "P1");
    String bytes = Files.readString(latin, StandardCharsets.ISO_8859_1);
    Files.writeString(latin, bytes.replace("M_ller", "Müller"), StandardCharsets.ISO_8859_1);
    tube("b.fcs", "PATIENT NAME", "MÃ¼ller", "PATIENT ID", "P2");
    tube("c.fcs", "PATIENT NAME", "Ren?", "PATIENT ID", "P3");
    importAll();
    assertThat(filed(1).identity().patientName()).isIn("", "Müller");
    assertThat(filed(2).identity().facts()).isEqualTo(Map.of(Field.PATIENT_ID, "P2"));
    assertThat(filed(3).identity().facts()).isEqualTo(Map.of(Field.PATIENT_ID, "P3"));
  }

  @Test
  void screenReconcilesClaimsAsImportDoes() throws IOException {
    Path file = tube("a.fcs", "PATIENT ID", "P2", "PATIENT NAME", "Birch, Bo");
    Path out = folder.resolve("out");
    assertThat(Call.of("screen", file, "--patient", "P1", "--out", out).out())
        .contains("says 'P2', but the case has 'P1'");
    JsonNode json = new ObjectMapper().readTree(out.resolve("a.json").toFile());
    assertThat(json.get("sample").toString()).isEqualTo("{\"patient_id\":\"P1\"}");
    assertThat(json.get("mismatches").toString()).contains("says 'P2', but the case has 'P1'");
  }
}
