package org.residua.app.workflow.lab;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.Product;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.LimitCheck;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.Immunophenotype;
import org.residua.engine.tree.Phenotyper;
import org.residua.engine.tree.PopulationSummary;
import org.residua.fcs.BadFileException;

/**
 * An automatic result as it is stored: a ZIP file of a JSON header and each event's calls. A case
 * opens from this, and is never screened anew by a later release.
 */
record ScreeningFile(
    Header header,
    float[] score,
    float[] probability,
    BitSet leukocytes,
    List<FoundPopulation> found) {
  private static final int FORMAT = 2;
  private static final String HEADER = "screening.json";
  private static final ObjectMapper JSON = new ObjectMapper();

  /**
   * Everything but the calls.
   *
   * @param populations in the order of their files, with the counts and phenotypes that they had
   */
  @JsonIgnoreProperties("tCellLevels")
  record Header(
      int format,
      String software,
      Recipe recipe,
      String diagnostic,
      List<Flag> flags,
      List<PopulationSummary> populations,
      @Nullable LimitCheck limitCheck) {}

  static ScreeningFile of(Screening screening, Recipe recipe, String diagnostic) {
    Phenotyper phenotyper =
        new Phenotyper(screening.sample(), screening.normals(), screening.populations());
    List<PopulationSummary> summaries = new ArrayList<>();
    for (FoundPopulation each : screening.populations()) {
      BitSet counted = EventSets.both(each.events(), screening.leukocytes());
      Immunophenotype phenotype =
          each.role().abnormal() ? phenotyper.of(counted) : Immunophenotype.NONE;
      summaries.add(
          new PopulationSummary(each.name(), each.role(), counted.cardinality(), phenotype));
    }
    Header header =
        new Header(
            FORMAT,
            Product.nameAndVersion(),
            recipe,
            diagnostic,
            screening.flags(),
            summaries,
            screening.limitCheck().orElse(null));
    return new ScreeningFile(
        header,
        screening.score(),
        screening.probability(),
        screening.leukocytes(),
        screening.populations());
  }

  static ScreeningFile read(Path file) {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      Header header = header(zip);
      List<PopulationSummary> named =
          header.format() == 1 ? FirstFormat.POPULATIONS : header.populations();
      List<FoundPopulation> found = new ArrayList<>();
      BitSet taken = new BitSet();
      for (PopulationSummary each : named) {
        String name =
            header.format() == 1 ? FirstFormat.FILES.get(found.size()) : fileOf(found.size());
        BitSet events = EventSets.without(BitSet.valueOf(entry(zip, name)), taken);
        taken.or(events);
        found.add(new FoundPopulation(each.name(), each.role(), events));
      }
      return new ScreeningFile(
          header,
          floats(entry(zip, "score.f32")),
          floats(entry(zip, "probability.f32")),
          BitSet.valueOf(entry(zip, "leukocytes.bits")),
          found);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  static Header readHeader(Path file) {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return header(zip);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  void writeTo(OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16))) {
      zip.setLevel(Deflater.BEST_SPEED);
      put(zip, HEADER, JSON.writeValueAsBytes(header));
      put(zip, "score.f32", bytes(score));
      put(zip, "probability.f32", bytes(probability));
      put(zip, "leukocytes.bits", leukocytes.toByteArray());
      for (int i = 0; i < found.size(); i++) {
        put(zip, fileOf(i), found.get(i).events().toByteArray());
      }
    }
  }

  Screening on(Sample sample, Optional<AssayModel> model) {
    if (sample.events() != score.length) {
      throw new Refusal(
          sample.name() + ": its stored analysis is of other events; screen it again");
    }
    boolean first = header.format() == 1;
    return new Screening(
        sample,
        model,
        score,
        probability,
        leukocytes,
        first ? FirstFormat.completed(found, sample, leukocytes) : found,
        Optional.ofNullable(header.limitCheck()),
        first ? FirstFormat.withoutSuspects(header.flags()) : header.flags());
  }

  private static String fileOf(int population) {
    return "population-" + population + ".bits";
  }

  private static Header header(ZipFile zip) throws IOException {
    JsonNode header = JSON.readTree(entry(zip, HEADER));
    if (header.path("format").asInt() > FORMAT) {
      throw new Refusal("this case was screened by a newer release of Residua; update first");
    }
    if (header.path("format").asInt() == 1) {
      FirstFormat.upgradePopulations(header);
    }
    return JSON.treeToValue(header, Header.class);
  }

  private static void put(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    zip.write(bytes);
  }

  private static byte[] entry(ZipFile zip, String name) throws IOException {
    try (InputStream in = zip.getInputStream(Objects.requireNonNull(zip.getEntry(name), name))) {
      return in.readAllBytes();
    }
  }

  private static byte[] bytes(float[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length);
    bytes.asFloatBuffer().put(values);
    return bytes.array();
  }

  private static float[] floats(byte[] bytes) {
    float[] values = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(values);
    return values;
  }
}
