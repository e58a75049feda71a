package org.residua.fcs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which events of a merged sample were acquired together. A saved merge still knows. */
public final class Acquisitions {
  /** Lists how many events each acquisition has, in the order of the source rows. */
  static final String KEYWORD = "RESIDUA_ACQUISITIONS";

  private Acquisitions() {}

  /** For a merged sample, the rows of each acquisition that has any; otherwise none. */
  public static List<int[]> of(EventTable table) {
    if (table.keyword(KEYWORD).isEmpty()) {
      return List.of();
    }
    List<int[]> parts = new ArrayList<>();
    int start = 0;
    for (int size : sizes(table)) {
      int from = start;
      int[] rows =
          IntStream.range(0, table.events())
              .filter(e -> table.sourceRow(e) >= from && table.sourceRow(e) - from < size)
              .toArray();
      if (rows.length > 0) {
        parts.add(rows);
      }
      start += size;
    }
    return parts.size() > 1 ? parts : List.of();
  }

  /** The keyword's value for these tables laid end to end. */
  static String joined(List<EventTable> parts) {
    return listing(parts.stream().flatMapToInt(part -> Arrays.stream(sizes(part))));
  }

  /** The keyword's value for a new file of this table's events, if each run is in one piece. */
  static Optional<String> saved(EventTable table) {
    List<int[]> parts = of(table);
    return Optional.of(listing(parts.stream().mapToInt(rows -> rows.length)))
        .filter(
            _ ->
                !parts.isEmpty()
                    && IntStream.range(1, table.events())
                        .allMatch(e -> table.sourceRow(e) > table.sourceRow(e - 1)));
  }

  /** Another program may have gated the file and kept the keyword, which then no longer adds up. */
  private static int[] sizes(EventTable table) {
    int all = table.sources().stream().mapToInt(Source::events).sum();
    long[] listed =
        Arrays.stream(table.keyword(KEYWORD).orElse("").split(",", -1))
            .mapToLong(FcsDataset::offset)
            .toArray();
    return Arrays.stream(listed).sum() == all && listed.length <= 1_000
        ? Arrays.stream(listed).mapToInt(Math::toIntExact).toArray()
        : new int[] {all};
  }

  private static String listing(IntStream sizes) {
    return sizes.mapToObj(Integer::toString).collect(Collectors.joining(","));
  }
}
