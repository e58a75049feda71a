package org.residua.fcs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstrumentFilesTest {
  @TestFactory
  Stream<DynamicTest> everyDatasetGivesItsExpectedValues() throws IOException {
    return DynamicTest.stream(InstrumentFile.all().stream(), Object::toString, this::check);
  }

  private void check(InstrumentFile file) {
    EventTable table =
        EventFiles.read(file.path(), ReadOptions.DEFAULTS.withDataset(file.dataset()));
    JsonNode expected = file.expected();
    boolean text = "CSV".equals(expected.get("version").asText());
    assertThat(table.events()).isEqualTo(expected.get("events").asInt());
    assertThat(table.channels()).hasSize(expected.get("pnn").size());
    assertThat(table.sources().getFirst().sha256()).isEqualTo(file.sha256());
    assertThat(table.scale()).isEqualTo(text ? ValueScale.display(1024) : ValueScale.LINEAR);
    assertThat(table.spilloverStatus().id())
        .isEqualTo(text ? "already-applied" : expected.at("/spillover/status").asText());
    for (int c = 0; c < table.channels().size(); c++) {
      assertThat(table.channels().get(c).name()).isEqualTo(expected.get("pnn").get(c).asText());
      if (file.dataset() == 0) {
        assertThat(table.channels().get(c).label()).isEqualTo(expected.get("pns").get(c).asText());
      }
      float[] values = table.column(c);
      DoubleSummaryStatistics all =
          IntStream.range(0, values.length).mapToDouble(i -> values[i]).summaryStatistics();
      int channel = c;
      Map.of("min", all.getMin(), "max", all.getMax(), "mean", all.getAverage())
          .forEach(
              (what, value) ->
                  file.check(
                      what,
                      channel,
                      value,
                      expected.at("/scaled/" + what + "/" + channel).asDouble()));
    }
  }

  @Test
  void anLmdOpensOnItsSecondDatasetWithTheLabelsOfTheFirst() {
    EventTable table = EventFiles.read(Shared.path("fcs/files/coulter-fc500-cd3-cd4-pnb10.lmd"));
    assertThat(table.sources().getFirst().dataset()).isOne();
    assertThat(table.channels())
        .extracting(Channel::title)
        .containsExactly("FS", "SS", "CD3-FITC", "CD4-PE", "FL3", "FL4", "FL5", "TIME");
    assertThat(table.keyword("$cyt")).contains("Cytomics FC 500");
    assertThat(table.spillover().orElseThrow().matrix()[0][1]).isEqualTo(0.112);
  }

  @Test
  void theTruncatedFileIsRefusedWithItsCause() {
    Path truncated = Shared.path("fcs/files/cytek-nl2000-truncated.fcs");
    assertThatThrownBy(() -> EventFiles.read(truncated))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("cytek-nl2000-truncated.fcs: truncated", "2160000", "3931");
  }

  @ParameterizedTest
  @CsvSource({
    "ucsd-cll/7420.tsv, display-4096, 27943",
    "ucsd-cll/8604.tsv, display-4096, 42214",
    "ucsd-cll/batch2_11.tsv, display-4096, 32258",
    "lst-simulated/healthy-03.csv.gz, display-8192, 49999",
    "lst-simulated/follicular-24.csv.gz, display-8192, 100000",
    "nilsson-rare/Nilsson_rare.fcs, transformed, 44140"
  })
  void publicDataShowsItsScaleWholeAndInPart(
      String name, String scale, int events, @TempDir Path dir) throws IOException {
    EventTable table = EventFiles.read(Shared.path("data/" + name));
    assertThat(table.scale().id()).isEqualTo(scale);
    assertThat(table.events()).isEqualTo(events);
    Random random = new Random(1);
    for (int size : new int[] {20, 300, 5_000}) {
      EventTable part = table.rows(random.ints(size, 0, events).toArray());
      Path saved = Files.writeString(dir.resolve("part.csv"), SmallTables.csv(part));
      assertThat(EventFiles.read(saved).scale().id()).as("%s rows", size).isEqualTo(scale);
    }
  }

  @Test
  void aTableWithGapsAndTextKeepsBoth() {
    NumericTable mice = NumericTable.read(Shared.path("data/mice-protein/Data_Cortex_Nuclear.csv"));
    assertThat(mice.rows()).isEqualTo(1080);
    assertThat(mice.names()).hasSize(77).startsWith("DYRK1A_N");
    assertThat(mice.textColumns())
        .extracting(TextColumn::name)
        .containsExactly("MouseID", "Genotype", "Treatment", "Behavior", "class");
    assertThat(
            mice.columns().stream()
                .mapToLong(c -> IntStream.range(0, c.length).filter(i -> Float.isNaN(c[i])).count())
                .sum())
        .isEqualTo(1396);
  }
}
