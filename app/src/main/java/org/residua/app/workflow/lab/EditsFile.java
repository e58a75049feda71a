package org.residua.app.workflow.lab;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.residua.app.records.Refusal;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.fcs.BadFileException;

/** A case's edits as they are stored: gzipped JSON, with sets of events as Base64 bits. */
record EditsFile(int format, List<Entry> edits) {
  private static final int FORMAT = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** One edit. It has either events, or a category and a reason. */
  record Entry(String kind, byte[] events, String category, String reason) {}

  static void write(List<Edit> edits, OutputStream out) throws IOException {
    try (OutputStream packed = new GZIPOutputStream(out, 1 << 16)) {
      JSON.writeValue(packed, new EditsFile(FORMAT, edits.stream().map(EditsFile::entry).toList()));
    }
  }

  static List<Edit> read(Path file) {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file), 1 << 16)) {
      return JSON.readValue(in, EditsFile.class).edits().stream().map(EditsFile::edit).toList();
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  /** The step from one list of edits to another, for the audit trail. */
  static String describe(List<Edit> before, List<Edit> after) {
    int shared = 0;
    while (shared < Math.min(before.size(), after.size())
        && before.get(shared).equals(after.get(shared))) {
      shared++;
    }
    StringJoiner words = new StringJoiner("; ");
    before.subList(shared, before.size()).forEach(edit -> words.add("undid: " + describe(edit)));
    after.subList(shared, after.size()).forEach(edit -> words.add(describe(edit)));
    return words.toString();
  }

  private static String describe(Edit edit) {
    return switch (edit) {
      case Edit.AddCells(BitSet events) -> "called " + events.cardinality() + " events CLL";
      case Edit.RemoveCells(BitSet events) -> "called " + events.cardinality() + " events not CLL";
      case Edit.IncludeLeukocytes(BitSet events) -> "gated " + events.cardinality() + " events in";
      case Edit.ExcludeLeukocytes(BitSet events) -> "gated " + events.cardinality() + " events out";
      case Edit.SetCategory(Category to, String why) -> "set " + to.id() + " because: " + why;
    };
  }

  private static Entry entry(Edit edit) {
    return switch (edit) {
      case Edit.AddCells(BitSet events) -> new Entry("add", events.toByteArray(), "", "");
      case Edit.RemoveCells(BitSet events) -> new Entry("remove", events.toByteArray(), "", "");
      case Edit.IncludeLeukocytes(BitSet events) ->
          new Entry("include", events.toByteArray(), "", "");
      case Edit.ExcludeLeukocytes(BitSet events) ->
          new Entry("exclude", events.toByteArray(), "", "");
      case Edit.SetCategory(Category to, String why) ->
          new Entry("category", new byte[0], to.id(), why);
    };
  }

  private static Edit edit(Entry entry) {
    BitSet events = BitSet.valueOf(entry.events());
    return switch (entry.kind()) {
      case "add" -> new Edit.AddCells(events);
      case "remove" -> new Edit.RemoveCells(events);
      case "include" -> new Edit.IncludeLeukocytes(events);
      case "exclude" -> new Edit.ExcludeLeukocytes(events);
      case "category" -> new Edit.SetCategory(Category.parse(entry.category()), entry.reason());
      default -> throw new Refusal("this case was edited by a newer release of Residua");
    };
  }
}
