package org.residua.fcs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeidentifiedTest {
  private static final List<String> IDENTIFYING =
      List.of(
          "$SRC",
          "$FIL",
          "$SMNO",
          "$OP",
          "$INST",
          "$DATE",
          "$BTIM",
          "$CYTSN",
          "$COM",
          "$PROJ",
          "PATIENT ID",
          "SAMPLE ID",
          "@SAMPLEID1",
          "@CYTOMETERID",
          "GUID",
          "@FILEGUID",
          "EXPERIMENT NAME",
          "EXPORT USER NAME",
          "TUBE NAME",
          "FILENAME");

  @TempDir Path dir;

  private String export(EventTable table) throws IOException {
    FcsWriter.write(Deidentified.of(table), dir.resolve("out.fcs"));
    return new String(Files.readAllBytes(dir.resolve("out.fcs")), UTF_8).toLowerCase(Locale.ROOT);
  }

  @Test
  void noPlantedIdentifierIsLeftInAnyByte() throws IOException {
    float[] accession = new float[20];
    Arrays.fill(accession, 4_417_001);
    EventTable source =
        SmallTables.stained(20, 1).toBuilder()
            .keyword("$SRC", "Müller, Erika CD19")
            .keyword("OUR OWN FIELD", "born-1961")
            .keyword("$CYT", "FACSCanto II (V96300123)")
            .describe(3, new Channel("FITC-A", "CD19 MÜLLER", 262_144))
            .channel(new Channel("Sample ID", "", 4_417_001), accession)
            .text("Donor", Collections.nCopies(20, "Erika"))
            .warning(new FileWarning(FileWarning.Kind.MERGED, "Merged from erika-1.fcs."))
            .build();
    assertThat(export(source))
        .doesNotContain("müller", "erika", "1961", "96300123", "4417001", "stained");
    EventTable read = EventFiles.read(dir.resolve("out.fcs"));
    assertThat(read.channels().get(3).label()).isEqualTo("CD19");
    assertThat(read.column(3)).isEqualTo(source.column(3));
    assertThat(read.column(7)).containsOnly(0);
    assertThat(read.keyword("$CYT")).contains("FACSCanto II");
    assertThat(read.spilloverStatus()).isEqualTo(SpilloverStatus.OK);
  }

  @Test
  void realFilesLoseTheirIdentifiersAndKeepTheirChannels() throws IOException {
    int checked = 0;
    for (InstrumentFile file : InstrumentFile.all()) {
      EventTable source =
          EventFiles.read(file.path(), ReadOptions.DEFAULTS.withDataset(file.dataset()))
              .rows(new int[] {0, 1});
      String bytes = export(source);
      for (String keyword : IDENTIFYING) {
        String value = source.keyword(keyword).orElse("").toLowerCase(Locale.ROOT);
        // Short or blanked-out values turn up by chance, in a label or a number.
        if (value.length() > 5 && !value.matches("[0x]+")) {
          assertThat(bytes).as("%s of %s", keyword, file).doesNotContain(value);
          checked++;
        }
      }
      EventTable read = EventFiles.read(dir.resolve("out.fcs"));
      for (int c = 0; c < source.channels().size(); c++) {
        assertThat(read.column(c)).as("%s", file).isEqualTo(source.column(c));
        assertThat(read.channels().get(c).label())
            .as("%s", file)
            .isEqualTo(source.channels().get(c).label());
      }
    }
    assertThat(checked).isGreaterThan(150);
  }
}
