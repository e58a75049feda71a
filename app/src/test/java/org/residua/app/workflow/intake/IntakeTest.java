package org.residua.app.workflow.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Reconciled;

class IntakeTest {
  private static final Path TUBE = Path.of("/data/run 1/Tube_1.fcs");
  private static final Identity ANN =
      new Identity(
          Map.of(
              Field.PATIENT_ID, "007",
              Field.PATIENT_NAME, "Ames, Ann",
              Field.SPECIMEN, "MARROW",
              Field.COLLECTED, "2026-11-03"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-11-03",
        "2026/11/3",
        "20261103",
        "03-NOV-2026",
        "3 November 2026",
        "Nov 3rd, 2026",
        "03.11.2026",
        "03-Nov-26",
        "2026-11-03T09:30:00Z",
        "Tue, 3 Nov 2026 9:30 AM",
        "46329"
      })
  void oneDateInManySpellings(String text) {
    assertThat(Dates.parse(text, Dates.Order.UNKNOWN)).isEqualTo("2026-11-03");
  }

  @Property(seed = "1", tries = 200)
  void aSlashedDateIsReadRightlyOrRefused(@ForAll @IntRange(max = 30_000) int day) {
    LocalDate date = LocalDate.of(1940, 1, 1).plusDays(day);
    String text = date.getMonthValue() + "/" + date.getDayOfMonth() + "/" + date.getYear();
    assertThat(Dates.parse(text, Dates.Order.MDY)).isEqualTo(date);
    if (date.getDayOfMonth() <= 12 && date.getDayOfMonth() != date.getMonthValue()) {
      assertThatThrownBy(() -> Dates.parse(text, Dates.Order.UNKNOWN))
          .hasMessageContaining("could be");
    } else {
      assertThat(Dates.parse(text, Dates.Order.UNKNOWN)).isEqualTo(date);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file,patient id,name,specimen,collected\nTube_1.fcs,007,\"Ames, Ann\",marrow,2026-11-03\n",
        "Run 1;;\r\n\r\nMRN;File Name;Last name;First name;Sample type;Date\r\n"
            + "007;TUBE_1;Ames;Ann;BM;03/11/2026\r\n;;;;;\r\n8;b.fcs;B;B;PB;25/11/2026\r\n",
        "file,mrn,surname,name,specimen,date\nTube_1,007,Ames,Ann,BM,2026-11-03\n",
        "file,mrn,name,first name,specimen,date\nTube_1,007,Ames,Ann,BM,2026-11-03\n",
        "file,mrn,name,surname,specimen,date\nTube_1,007,\"Ames, Ann\",Ames,BM,2026-11-03\n",
        "FILE\tPATIENT_ID\tPATIENT\tSPECIMEN\tDRAW DATE\tTHERAPY\n"
            + "C:\\Data\\Tube_1.fcs\t007\tAmes, Ann\tBone Marrow\t3-Nov-26\tN/A\n"
      })
  void aSheetAsPeopleSaveIt(String text) throws IOException {
    assertThat(about(TUBE, sheet(text), TUBE)).isEqualTo(ANN);
  }

  @Test
  void anUnclearSheetIsRefusedWithItsLine() {
    Map.of(
            "file,date\na,01/02/2026\n", "could be 2026-02-01 or 2026-01-02",
            "file,specimen\na,urine\n", "'urine' is not blood",
            "file,mrn\na,1.23457E+11\n", "has rounded",
            "file,mrn\na,1\nA,2\n", "listed twice")
        .forEach(
            (text, cause) ->
                assertThatThrownBy(() -> sheet(text))
                    .hasMessageContainingAll("s.csv", "line", cause));
  }

  @Test
  void aSheetThatCannotBeReadRightlyStopsTheImport() throws IOException {
    Path legacy =
        Files.writeString(
            folder.resolve("l.csv"), "file,name\na,Müller\n", StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> sound(legacy)).hasMessageContainingAll("line 2", "UTF-8");
    assertThatThrownBy(() -> sheet("file,mrn,MRN\na,1,2\n"))
        .hasMessageContaining("more than one column");
  }

  @Test
  void aFooterIsNoFileAndADashIsAHyphen() throws IOException {
    assertThat(sheet("file,mrn\na,P–1\nPrinted on Monday\n"))
        .extracting(SheetLine::identity)
        .containsExactly(Identity.UNKNOWN.with(Field.PATIENT_ID, "P-1"));
  }

  @Test
  void aLineThatFitsTwoFilesNamesNeither() throws IOException {
    Path twin = Path.of("/data/run 2/Tube_1.fcs");
    List<SheetLine> vague = sheet("file,mrn\nTube_1.fcs,1\n");
    assertThatThrownBy(() -> about(TUBE, vague, TUBE, twin)).hasMessageContaining("several files");
    List<SheetLine> exact = sheet("file,mrn\nrun 1/Tube_1.fcs,1\nrun 2\\Tube_1.fcs,2\n");
    assertThat(about(twin, exact, TUBE, twin).patientId()).isEqualTo("2");
  }

  @Test
  void aFileNameIsReadOnlyIfItFitsThePattern() {
    NamePattern pattern = new NamePattern("{patient}_{name}_{specimen}_{date}*");
    assertThat(pattern.read("007_Ames, Ann_BM_20261103_tube 2.fcs", Dates.Order.UNKNOWN))
        .isEqualTo(ANN);
    assertThat(pattern.read("Specimen_001_Tube_20261103.fcs", Dates.Order.UNKNOWN).facts())
        .isEmpty();
    assertThatThrownBy(() -> new NamePattern("{shoe}")).hasMessageContaining("{shoe}");
  }

  @Test
  void keywordsThatNobodyTypedNameNoPatient() {
    Map<String, String> untouched =
        Map.of(
            "$SRC",
            "Specimen_001",
            "$SMNO",
            "12",
            "SAMPLE ID",
            "Tube_002",
            "@SAMPLEID1",
            "CLL MRD");
    assertThat(Reconciled.of(KeywordFacts.of(untouched, Dates.Order.UNKNOWN)).identity().facts())
        .isEmpty();
    Map<String, String> typed = Map.of("PATIENT ID", "7", "$SMNO", "A27-0012", "$CELLS", "PB");
    assertThat(Reconciled.of(KeywordFacts.of(typed, Dates.Order.UNKNOWN)).identity().facts())
        .isEqualTo(
            Map.of(Field.PATIENT_ID, "7", Field.ACCESSION, "A27-0012", Field.SPECIMEN, "BLOOD"));
  }

  private List<SheetLine> sheet(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("s.csv"), text);
    assertThat(SampleSheet.isOne(file)).isTrue();
    return sound(file);
  }

  private static List<SheetLine> sound(Path file) {
    List<SheetLine> lines = SampleSheet.read(file, Dates.Order.UNKNOWN);
    for (SheetLine line : lines) {
      if (line.fault().isPresent()) {
        throw line.fault().get();
      }
    }
    return lines;
  }

  private static Identity about(Path file, List<SheetLine> lines, Path... all) {
    return new SheetLines(lines, List.of(all), _ -> SheetLines.Scope.ANYWHERE)
        .of(file, "hash", _ -> Optional.empty())
        .line()
        .orElseThrow()
        .identity();
  }
}
