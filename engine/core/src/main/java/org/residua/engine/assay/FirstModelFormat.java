package org.residua.engine.assay;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Brings a model of format 1 to today's. It kept its files' populations as bare centres. */
final class FirstModelFormat {
  private FirstModelFormat() {}

  /** The parts of its reference that still count. */
  @JsonIgnoreProperties("background")
  record Centres(Normals normals, List<double[]> normalB, List<double[]> clones) {}

  static AssayModel upgrade(ObjectMapper json, JsonNode stored) throws IOException {
    if (!(stored instanceof ObjectNode model) || !model.hasNonNull("reference")) {
      throw new IOException("no reference");
    }
    Centres old = json.treeToValue(model.get("reference"), Centres.class);
    int files = model.path("origin").path("files").size();
    long controls =
        model
            .path("origin")
            .path("files")
            .valueStream()
            .filter(f -> f.path("control").asBoolean())
            .count();
    Stream<KnownPopulation> known =
        Stream.concat(
            old.normalB().stream().map(c -> known("", c, old.normals(), controls)),
            old.clones().stream().map(c -> known("CLL clone", c, old.normals(), files - controls)));
    model.set("reference", json.valueToTree(new Reference(old.normals(), known.toList())));
    model.set("calibration", json.valueToTree(Calibration.NONE));
    return json.treeToValue(model, AssayModel.class);
  }

  private static KnownPopulation known(String name, double[] centre, Normals normals, long files) {
    return new KnownPopulation(
        -1,
        name,
        padded(centre, normals),
        padded(normals.spread(), normals),
        Double.NaN,
        1,
        1.0 / Math.max(1, files));
  }

  private static double[] padded(double[] onInputs, Normals normals) {
    double[] all = Arrays.copyOf(onInputs, normals.axes().size());
    Arrays.fill(all, normals.axes().inputs(), all.length, Double.NaN);
    return all;
  }
}
