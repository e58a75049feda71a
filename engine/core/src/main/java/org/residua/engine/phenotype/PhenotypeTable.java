package org.residua.engine.phenotype;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.tree.PopulationRole;

/** What each kind of cell looks like, relative to T and mature B cells. A new kind is a new row. */
public final class PhenotypeTable {
  private static final String RESOURCE = "/org/residua/assets/table/phenotypes.csv";
  private static final String HIDDEN = "hidden by therapy";

  /** The table that comes with Residua. */
  public static final PhenotypeTable USUAL = parse(usualText());

  private final List<Map<String, String>> rows;
  private final Map<String, String> hidden;

  private PhenotypeTable(List<Map<String, String>> all) {
    rows = all.stream().filter(row -> !HIDDEN.equals(row.get("name"))).toList();
    hidden = all.stream().filter(row -> HIDDEN.equals(row.get("name"))).findAny().orElse(Map.of());
  }

  /** Reads a table in the form of {@link #usualText}. */
  public static PhenotypeTable parse(String text) {
    List<List<String>> lines =
        CsvReader.builder().commentStrategy(CommentStrategy.SKIP).ofCsvRecord(text).stream()
            .map(CsvRecord::getFields)
            .toList();
    List<Map<String, String>> rows = new ArrayList<>();
    for (List<String> line : lines.subList(1, lines.size())) {
      Map<String, String> row = new HashMap<>();
      for (int i = 0; i < line.size(); i++) {
        row.put(lines.getFirst().get(i).strip(), line.get(i).strip());
      }
      row.values().removeIf(String::isEmpty);
      rows.add(row);
    }
    return new PhenotypeTable(rows);
  }

  /** The usual table as CSV. */
  public static String usualText() {

    try (InputStream in = PhenotypeTable.class.getResourceAsStream(RESOURCE)) {
      return new String(
          Objects.requireNonNull(in, RESOURCE).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every row, on an assay's axes. A marker that the panel lacks drops out. */
  public List<CellKind> kinds(Normals normals) {
    return rows.stream().map(row -> kind(row, normals)).toList();
  }

  /** For each family, the share of the leukocytes that it rarely exceeds. */
  Map<String, Double> most() {
    return rows.stream()
        .filter(row -> row.containsKey("most"))
        .collect(
            Collectors.toMap(
                row -> cell(row, "family"),
                row -> Double.parseDouble(cell(row, "most")) / 100,
                Math::max));
  }

  /** The chance that therapy hides what an axis measures. */
  double hidden(Axes axes, int axis) {
    return axes.markers(axis).stream()
        .mapToDouble(marker -> Double.parseDouble(hidden.getOrDefault(marker, "0")))
        .max()
        .orElse(0);
  }

  private CellKind kind(Map<String, String> row, Normals normals) {
    LevelText text = new LevelText(normals);
    Axes axes = normals.axes();
    PopulationRole role = PopulationRole.valueOf(constant(cell(row, "role")));
    return new CellKind(
        cell(row, "name"),
        role,
        Double.parseDouble(cell(row, "chance")),
        row.getOrDefault("family", ""),
        logOf(cell(row, "share"), 0.01, CellKind.SHARE_RANGE),
        logOf(cell(row, "width"), 1, CellKind.WIDTH_RANGE),
        Chains.valueOf(constant(cell(row, "chains"))),
        // On a panel with few markers, a clone that had lost one would look like anything.
        role.abnormal() && !axes.supportCall() ? 0 : Double.parseDouble(cell(row, "strays")),
        IntStream.range(0, axes.size())
            .mapToObj(axis -> text.read(level(row, axes, axis), axis, hidden(axes, axis)))
            .toList());
  }

  /** A shared detector shows whichever of its markers a kind carries. */
  private static String level(Map<String, String> row, Axes axes, int axis) {
    if (axis < Axes.FIRST_MARKER) {
      return cell(row, axes.name(axis));
    }
    List<String> markers = axes.markers(axis);
    List<String> known = markers.stream().filter(row::containsKey).map(m -> cell(row, m)).toList();
    return known.stream()
        .filter(level -> !"neg".equals(level))
        .findFirst()
        .orElse(known.size() == markers.size() ? "neg" : cell(row, "other"));
  }

  /** A usual value and its spread in decades, such as {@code 2~0.6}. */
  private static Expectation logOf(String text, double unit, double range) {
    if ("any".equals(text)) {
      return Expectation.anywhere(range);
    }
    int tilde = text.indexOf('~');
    double usual = unit * Double.parseDouble(text.substring(0, Math.max(0, tilde)));
    double spread = Double.parseDouble(text.substring(tilde + 1));
    return Expectation.around(StrictMath.log10(usual), spread, range);
  }

  private static String constant(String word) {
    return word.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  private static String cell(Map<String, String> row, String column) {
    String cell = row.get(column);
    if (cell == null) {
      throw new IllegalArgumentException("the row \"" + row.get("name") + "\" has no " + column);
    }
    return cell;
  }
}
