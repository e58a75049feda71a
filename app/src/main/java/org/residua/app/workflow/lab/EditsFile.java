package org.residua.app.workflow.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.gate.Polygon;
import org.residua.engine.layout.Layout;
import org.residua.engine.result.AuthoredEdit;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.PopulationRole;
import org.residua.fcs.BadFileException;

/** A case's edits as they are stored: gzipped JSON, with sets of events as Base64 bits. */
final class EditsFile {
  private static final int FORMAT = 2;
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);

  private EditsFile() {}

  static void write(List<AuthoredEdit> history, OutputStream out) throws IOException {
    ObjectNode file = JSON.createObjectNode().put("format", FORMAT);
    ArrayNode edits = file.putArray("edits");
    history.forEach(each -> edits.add(entry(each.edit()).put("author", each.author())));
    try (OutputStream packed = new GZIPOutputStream(out, 1 << 16)) {
      JSON.writeValue(packed, file);
    }
  }

  /** Format 1 has no authors. */
  static List<AuthoredEdit> read(Path file) {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file), 1 << 16)) {
      JsonNode stored = JSON.readTree(in);
      if (stored.path("format").asInt() > FORMAT) {
        throw newer();
      }
      List<AuthoredEdit> history = new ArrayList<>();
      for (JsonNode entry : stored.path("edits")) {
        history.add(new AuthoredEdit(edit(entry), entry.path("author").asText()));
      }
      return history;
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  private static ObjectNode entry(Edit edit) {
    return switch (edit) {
      case Edit.AddCells(BitSet events) -> entry("add", events);
      case Edit.RemoveCells(BitSet events) -> entry("remove", events);
      case Edit.IncludeLeukocytes(BitSet events) -> entry("include", events);
      case Edit.ExcludeLeukocytes(BitSet events) -> entry("exclude", events);
      case Edit.MarkCells(BitSet events, var role) ->
          entry("mark", events).put("role", role.name());
      case Edit.Confirm(String population, var role) ->
          entry("confirm").put("population", population).put("role", role.name());
      case Edit.MovePreGate(Polygon outline, BitSet lost, BitSet gained) ->
          entry("pre-gate")
              .put("lost", lost.toByteArray())
              .put("gained", gained.toByteArray())
              .putPOJO("outline", outline);
      case Edit.SetGates(Gating gating, String what) ->
          entry("gates").put("what", what).putPOJO("gating", gating);
      case Edit.SetLayout(Layout layout) -> entry("layout").putPOJO("layout", layout);
      case Edit.ChangeMatrix(String what, String before) ->
          entry("matrix").put("what", what).put("before", before);
      case Edit.SetCategory(Category to, String why) ->
          entry("category").put("category", to.id()).put("reason", why);
    };
  }

  private static Edit edit(JsonNode entry) throws IOException {
    return switch (entry.path("kind").asText()) {
      case "add" -> new Edit.AddCells(events(entry));
      case "remove" -> new Edit.RemoveCells(events(entry));
      case "include" -> new Edit.IncludeLeukocytes(events(entry));
      case "exclude" -> new Edit.ExcludeLeukocytes(events(entry));
      case "mark" -> new Edit.MarkCells(events(entry), role(entry));
      case "confirm" -> new Edit.Confirm(entry.path("population").asText(), role(entry));
      case "pre-gate" ->
          new Edit.MovePreGate(
              JSON.treeToValue(entry.path("outline"), Polygon.class),
              BitSet.valueOf(entry.path("lost").binaryValue()),
              BitSet.valueOf(entry.path("gained").binaryValue()));
      case "gates" ->
          new Edit.SetGates(
              JSON.treeToValue(entry.path("gating"), Gating.class), entry.path("what").asText());
      case "layout" -> new Edit.SetLayout(JSON.treeToValue(entry.path("layout"), Layout.class));
      case "matrix" ->
          new Edit.ChangeMatrix(entry.path("what").asText(), entry.path("before").asText());
      case "category" ->
          new Edit.SetCategory(
              Category.parse(entry.path("category").asText()), entry.path("reason").asText());
      default -> throw newer();
    };
  }

  private static ObjectNode entry(String kind) {
    return JSON.createObjectNode().put("kind", kind);
  }

  private static ObjectNode entry(String kind, BitSet events) {
    return entry(kind).put("events", events.toByteArray());
  }

  private static BitSet events(JsonNode entry) throws IOException {
    return BitSet.valueOf(entry.path("events").binaryValue());
  }

  private static PopulationRole role(JsonNode entry) {
    return PopulationRole.valueOf(entry.path("role").asText());
  }

  private static Refusal newer() {
    return new Refusal("this case was edited by a newer release of Residua");
  }
}
