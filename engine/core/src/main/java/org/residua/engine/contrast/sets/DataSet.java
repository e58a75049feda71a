package org.residua.engine.contrast.sets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.fcs.NumericTable;

/**
 * The rows on one side of a contrast.
 *
 * @param columns by column and row, with NaN where a value is missing
 * @param origins where the rows came from, in their order
 * @param population present if the rows are cells, with their markers in model units
 * @param cll the rows that screening counted as CLL; they colour plots and never enter a fit
 * @param usualAxes by marker, for the cells of a file
 */
public record DataSet(
    String title,
    List<String> names,
    float[][] columns,
    List<Origin> origins,
    Optional<CellPopulation> population,
    BitSet cll,
    Map<String, UsualAxis> usualAxes) {
  /** A file of so many rows, and those of them that the set holds, rising. */
  public record Origin(String file, int rows, int[] kept) {}

  public DataSet {
    names = distinct(names);
    origins = List.copyOf(origins);
    usualAxes = Map.copyOf(usualAxes);
  }

  /** All rows and numeric columns of a table. */
  public static DataSet of(String file, NumericTable table) {
    Origin origin = new Origin(file, table.rows(), IntStream.range(0, table.rows()).toArray());
    float[][] columns = table.columns().toArray(float[][]::new);
    return new DataSet(
        file, table.names(), columns, List.of(origin), Optional.empty(), new BitSet(), Map.of());
  }

  /** The sets' rows one after another, in the columns that all of them have. */
  public static DataSet pool(List<DataSet> sets) {
    DataSet first = sets.getFirst();
    if (sets.size() == 1) {
      return first;
    }
    List<String> names = first.names;
    BitSet cll = new BitSet();
    int offset = 0;
    for (DataSet set : sets) {
      names = names.stream().filter(set::has).toList();
      if (names.size() < 2) {
        throw new IllegalArgumentException(
            set.title + ": has fewer than two columns in common with " + first.title);
      }
      int start = offset;
      set.cll.stream().forEach(row -> cll.set(start + row));
      offset += set.rows();
    }
    List<String> shared = names;
    return new DataSet(
        pooledTitle(sets.stream().map(DataSet::title).toList()),
        shared,
        Columns.join(sets.stream().map(set -> set.withColumns(shared).columns).toList()),
        sets.stream().flatMap(set -> set.origins.stream()).toList(),
        first.population,
        cll,
        first.usualAxes);
  }

  public static String pooledTitle(List<String> titles) {
    return titles.size() > 2
        ? titles.getFirst() + " and " + (titles.size() - 1) + " more"
        : String.join(" and ", titles);
  }

  public boolean cells() {
    return population.isPresent();
  }

  /** As in "9,800 B-lineage cells" or "270 rows". */
  public String size() {
    return String.format(
        Locale.ROOT, "%,d %s", rows(), population.map(CellPopulation::members).orElse("rows"));
  }

  public int rows() {
    return origins.stream().mapToInt(origin -> origin.kept().length).sum();
  }

  /** Whether a column has this name, in any letter case. */
  public boolean has(String name) {
    return indexOf(name) >= 0;
  }

  public float[] column(String name) {
    return columns[indexOf(name)];
  }

  public DataSet titled(String words) {
    return new DataSet(words, names, columns, origins, population, cll, usualAxes);
  }

  /** Only the chosen rows. */
  public DataSet select(BitSet chosen) {
    int[] rows = chosen.stream().toArray();
    List<Origin> narrowed = new ArrayList<>();
    int offset = 0;
    for (Origin origin : origins) {
      int[] kept =
          chosen.get(offset, offset + origin.kept().length).stream()
              .map(row -> origin.kept()[row])
              .toArray();
      narrowed.add(new Origin(origin.file(), origin.rows(), kept));
      offset += origin.kept().length;
    }
    return new DataSet(
        title,
        names,
        Columns.pick(columns, rows),
        narrowed,
        population,
        among(cll, rows),
        usualAxes);
  }

  DataSet withColumns(List<String> wanted) {
    float[][] picked = wanted.stream().map(this::column).toArray(float[][]::new);
    return new DataSet(title, wanted, picked, origins, population, cll, usualAxes);
  }

  /** The places in {@code rows} of those that are members. */
  static BitSet among(BitSet members, int[] rows) {
    BitSet places = new BitSet();
    IntStream.range(0, rows.length).filter(i -> members.get(rows[i])).forEach(places::set);
    return places;
  }

  private int indexOf(String name) {
    return IntStream.range(0, names.size())
        .filter(i -> names.get(i).equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }

  /** Numbers a name that repeats, so that its columns pair up in their order. */
  private static List<String> distinct(List<String> names) {
    Map<String, Integer> seen = new HashMap<>();
    List<String> distinct = new ArrayList<>();
    for (String name : names) {
      int count = seen.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum);
      distinct.add(count == 1 ? name : name + " (" + count + ")");
    }
    return List.copyOf(distinct);
  }
}
