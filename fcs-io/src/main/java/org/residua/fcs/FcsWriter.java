package org.residua.fcs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes FCS 3.1: scaled values as floats, the matrix still to be applied, and the keywords. */
public final class FcsWriter {
  /** Says that the values are display positions or transformed: see {@link ValueScale#id}. */
  static final String SCALE = "RESIDUA_SCALE";

  /** Says why there is no matrix: see {@link SpilloverStatus#id}. */
  static final String COMPENSATION = "RESIDUA_COMPENSATION";

  /** Starts the keywords that hold warnings, each as its kind, a colon and its message. */
  static final String NOTE = "RESIDUA_NOTE_";

  private static final int HEADER = 58;
  private static final long LARGEST_HEADER_OFFSET = 99_999_999;
  private static final int BLOCK_VALUES = 1 << 16;

  /** Keywords about the source's layout and scaling, which would be false of the new file. */
  private static final Pattern STALE =
      Pattern.compile(
          "\\$(BEGIN|END)(DATA|STEXT|ANALYSIS)|\\$(BYTEORD|DATATYPE|MODE|NEXTDATA|PAR|TOT|COMP"
              + "|TIMESTEP|UNICODE|DFC\\d+TO\\d+|P\\d+([BEGNRSD]|DATATYPE|CALIBRATION))"
              + "|\\$?SPILL(OVER)?|FLOWCORE_.*|@CRS20BITFORMAT|@ACQUISITION PROTOCOL OFFSET|"
              + SCALE
              + "|"
              + COMPENSATION
              + "|"
              + EventFiles.FIRST_READING
              + "|"
              + Acquisitions.KEYWORD
              + "|"
              + NOTE
              + ".*");

  private FcsWriter() {}

  /** Text columns have no place in FCS and are left out. */
  public static void write(EventTable table, Path file) {
    AtomicFile.write(file, out -> write(table, out));
  }

  public static void write(EventTable table, OutputStream out) throws IOException {
    Map<String, String> keywords = keywords(table);
    // Offsets are written at a fixed width, so that the text's length does not depend on them.
    long start = (long) HEADER + text(keywords, 0, 0).length;
    long end = start + 4L * table.events() * table.channels().size() - 1;
    boolean fits = end <= LARGEST_HEADER_OFFSET;
    String header =
        String.format(
            Locale.ROOT,
            "FCS3.1    %8d%8d%8d%8d%8d%8d",
            HEADER,
            start - 1,
            fits ? start : 0,
            fits ? end : 0,
            0,
            0);
    out.write(header.getBytes(UTF_8));
    out.write(text(keywords, start, end));
    writeEvents(table, out);
    out.write("00000000".getBytes(UTF_8)); // The standard's way to say "no checksum".
  }

  private static Map<String, String> keywords(EventTable table) {
    Map<String, String> keywords = new LinkedHashMap<>();
    for (String absent : List.of("BEGINANALYSIS", "ENDANALYSIS", "BEGINSTEXT", "ENDSTEXT")) {
      keywords.put("$" + absent, "0");
    }
    keywords.put("$NEXTDATA", "0");
    keywords.put("$BYTEORD", "1,2,3,4");
    keywords.put("$DATATYPE", "F");
    keywords.put("$MODE", "L");
    keywords.put("$PAR", Integer.toString(table.channels().size()));
    keywords.put("$TOT", Integer.toString(table.events()));
    List<String> names = names(table);
    for (int i = 0; i < names.size(); i++) {
      Channel channel = table.channels().get(i);
      String prefix = "$P" + (i + 1);
      keywords.put(prefix + "N", names.get(i));
      keywords.put(prefix + "S", channel.label());
      keywords.put(prefix + "B", "32");
      keywords.put(prefix + "E", "0,0");
      keywords.put(prefix + "R", Numbers.plain(Math.max(1, Math.ceil(channel.range()))));
    }
    if (table.keyword("$TIMESTEP").isPresent()) {
      keywords.put("$TIMESTEP", "1");
    }
    keywords.put(SCALE, table.scale().id());
    table
        .spillover()
        .ifPresentOrElse(
            matrix -> keywords.put("$SPILLOVER", spillover(matrix, names)),
            () -> keywords.put(COMPENSATION, table.spilloverStatus().id()));
    table.keywords().entrySet().stream()
        .filter(keyword -> !STALE.matcher(keyword.getKey()).matches())
        .forEach(keyword -> keywords.put(keyword.getKey(), keyword.getValue()));
    Acquisitions.saved(table).ifPresent(sizes -> keywords.put(Acquisitions.KEYWORD, sizes));
    List<FileWarning> notes = table.warnings().stream().filter(FileWarning::lasting).toList();
    for (int i = 0; i < notes.size(); i++) {
      keywords.put(NOTE + (i + 1), notes.get(i).kind() + ":" + notes.get(i).message());
    }
    return keywords;
  }

  /** FCS 3.1 wants names that are unique and free of commas. */
  private static List<String> names(EventTable table) {
    Set<String> taken = new HashSet<>();
    List<String> names = new ArrayList<>();
    for (Channel channel : table.channels()) {
      String stem = channel.name().isBlank() ? "Unnamed" : channel.name().replace(',', ' ').strip();
      String name = stem;
      for (int copy = 2; !taken.add(name); copy++) {
        name = stem + " (" + copy + ")";
      }
      names.add(name);
    }
    return names;
  }

  private static String spillover(Spillover spillover, List<String> names) {
    StringJoiner text = new StringJoiner(",").add(Integer.toString(spillover.channels().size()));
    spillover.channels().forEach(channel -> text.add(names.get(channel)));
    for (double[] row : spillover.matrix()) {
      for (double value : row) {
        text.add(Numbers.plain(value));
      }
    }
    return text.toString();
  }

  /** A form feed delimits, as in FACSDiva: no value needs one, so nothing has to be escaped. */
  private static byte[] text(Map<String, String> keywords, long start, long end) {
    StringBuilder text =
        new StringBuilder(
            String.format(Locale.ROOT, "\f$BEGINDATA\f%012d\f$ENDDATA\f%012d\f", start, end));
    keywords.forEach(
        (name, value) -> {
          if (!name.isBlank() && !value.isBlank()) {
            text.append(name.replace('\f', ' ')).append('\f');
            text.append(value.replace('\f', ' ')).append('\f');
          }
        });
    return text.toString().getBytes(UTF_8);
  }

  private static void writeEvents(EventTable table, OutputStream out) throws IOException {
    int width = table.channels().size();
    int rows = Math.max(1, BLOCK_VALUES / Math.max(1, width));
    float[] block = new float[rows * width];
    ByteBuffer bytes = ByteBuffer.allocate(4 * block.length).order(ByteOrder.LITTLE_ENDIAN);
    for (int from = 0; from < table.events(); from += rows) {
      int count = Math.min(rows, table.events() - from);
      for (int channel = 0; channel < width; channel++) {
        float[] column = table.column(channel);
        for (int row = 0; row < count; row++) {
          block[row * width + channel] = column[from + row];
        }
      }
      bytes.asFloatBuffer().put(block, 0, count * width);
      out.write(bytes.array(), 0, 4 * count * width);
    }
  }
}
