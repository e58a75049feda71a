package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
  @Test
  @Tag("acceptance")
  void printsThePeersRowsFirstAndNothingButJson() throws IOException {
    Call call = Call.of("bench", "--device", "simd", "--events", "50000");
    List<JsonNode> rows =
        new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(call.out()).readAll();
    assertThat(rows.stream().map(row -> row.get("work").asText() + row.path("batch").asText()))
        .startsWith("train-step100", "train-step1024", "score-500k")
        .contains("train", "read", "prepare", "screen");
    assertThat(rows).allMatch(row -> row.get("ms").asDouble() > 0);
    assertThat(call.err()).startsWith("Device: simd (CPU");
  }

  @Test
  void neverWritesIntoAFolderThatExists(@TempDir Path folder) {
    Call call = Call.of("bench", "--keep", folder.toString());
    assertThat(call.status()).isEqualTo(Cli.REFUSED);
    assertThat(call.err()).contains("already exists");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void refusesASizeThatItCannotTrainOn() {
    assertThat(Call.of("bench", "--events", "10").status()).isEqualTo(Cli.WRONG_CALL);
  }
}
