package org.residua.fcs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One dataset of a real instrument's file, with the values that an independent decoder gave. */
public record InstrumentFile(Path path, String sha256, int dataset, JsonNode expected) {
  public static List<InstrumentFile> all() throws IOException {
    List<InstrumentFile> all = new ArrayList<>();
    for (JsonNode file :
        new ObjectMapper().readTree(Shared.path("fcs/expected.json").toFile()).get("files")) {
      Path path = Shared.path("fcs/files/" + file.get("file").asText());
      for (int i = 0; i < file.path("datasets").size(); i++) {
        all.add(
            new InstrumentFile(path, file.get("sha256").asText(), i, file.get("datasets").get(i)));
      }
    }
    return all;
  }

  /** Compares a statistic to a millionth of the channel's largest magnitude, as floats allow. */
  public void check(String what, int channel, double actual, double wanted) {
    JsonNode scaled = expected.get("scaled");
    double size =
        Math.max(
            Math.abs(scaled.get("min").get(channel).asDouble()),
            Math.abs(scaled.get("max").get(channel).asDouble()));
    assertThat(actual)
        .as("%s of channel %s", what, channel)
        .isCloseTo(wanted, within(1e-6 * size + 1e-12));
  }

  @Override
  public String toString() {
    return path.getFileName() + " " + dataset;
  }
}
