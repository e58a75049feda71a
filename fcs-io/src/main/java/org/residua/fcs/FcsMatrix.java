package org.residua.fcs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.fcs.FileWarning.Kind;

/** Finds a dataset's compensation among the keywords in which instruments keep it. */
final class FcsMatrix {
  private final Map<String, String> keywords;
  private final List<Channel> channels;

  /** What one keyword gave. */
  private record Found(
      SpilloverStatus status, Optional<Spillover> matrix, boolean rejoined, String fault) {
    static Found none(SpilloverStatus why) {
      return none(
          why,
          switch (why) {
            case UNKNOWN_CHANNELS -> "names channels that the file lacks";
            case SINGULAR -> "cannot be inverted";
            default -> "is incomplete or garbled";
          });
    }

    static Found none(SpilloverStatus why, String fault) {
      return new Found(why, Optional.empty(), false, fault);
    }

    static Found of(Spillover matrix, boolean rejoined) {
      return new Found(matrix.status(), Optional.of(matrix), rejoined, "cannot be inverted");
    }
  }

  FcsMatrix(Map<String, String> keywords, List<Channel> channels) {
    this.keywords = keywords;
    this.channels = channels;
  }

  /**
   * Sets the table's matrix or says why it has none.
   *
   * @param raw whether this is Coulter's uncompensated dataset; anywhere else, $DFCiTOj and $COMP
   *     record what the instrument has already subtracted
   */
  void addTo(EventTable.Builder table, boolean raw) {
    Found found = find(raw);
    found.matrix().ifPresentOrElse(table::spillover, () -> table.noSpillover(found.status()));
    if (found.rejoined()) {
      table.warning(
          new FileWarning(
              Kind.MATRIX_DECIMAL_COMMAS,
              "The compensation matrix was written with decimal commas, and was rejoined."));
    }
    if (found.status().unusable()) {
      table.warning(
          new FileWarning(
              Kind.MATRIX_UNUSABLE,
              "The compensation matrix " + found.fault() + ", so the values are uncompensated."));
    }
  }

  private Found find(boolean raw) {
    List<Found> named =
        Stream.of("$SPILLOVER", "SPILL", "SPILLOVER", "$SPILL")
            .filter(keywords::containsKey)
            .map(keyword -> named(get(keyword)))
            .toList();
    if (!named.isEmpty()) {
      return named.stream()
          .filter(f -> !f.status().unusable())
          .findFirst()
          .orElse(named.getFirst());
    }
    boolean percentages = keywords.keySet().stream().anyMatch(k -> k.startsWith("$DFC"));
    if (percentages || !get("$COMP").isEmpty()) {
      return !raw
          ? Found.none(SpilloverStatus.ALREADY_APPLIED)
          : percentages ? percentages() : nameless(get("$COMP"));
    }
    return Found.none(
        Arrays.stream(SpilloverStatus.values())
            .filter(s -> s.unusable() || s == SpilloverStatus.ALREADY_APPLIED)
            .filter(s -> s.id().equals(get(FcsWriter.COMPENSATION)))
            .findFirst()
            .orElse(SpilloverStatus.NONE));
  }

  /** The standard's form: n, then n names, then n rows of n numbers. */
  private Found named(String value) {
    List<String> pieces = pieces(value.replace("%", ""));
    long stated = pieces.isEmpty() ? 0 : FcsDataset.offset(pieces.getFirst());
    if (stated < 1 || stated >= pieces.size()) {
      return Found.none(SpilloverStatus.MALFORMED);
    }
    int size = (int) stated;
    List<String> numbers = pieces.subList(1 + size, pieces.size());
    boolean commas = numbers.size() == 2L * size * size;
    if (!commas && numbers.size() != (long) size * size) {
      return Found.none(
          SpilloverStatus.MALFORMED,
          "has %s numbers for %s detectors".formatted(numbers.size(), size));
    }
    Optional<double[][]> matrix =
        square(
            size, i -> commas ? numbers.get(2 * i) + "." + numbers.get(2 * i + 1) : numbers.get(i));
    if (matrix.isEmpty()) {
      return Found.none(SpilloverStatus.MALFORMED);
    }
    List<String> names = pieces.subList(1, 1 + size);
    List<Integer> positions = positions(names);
    return positions.size() == size
        ? Found.of(new Spillover(positions, matrix.get()), commas)
        : Found.none(SpilloverStatus.UNKNOWN_CHANNELS, absent(names));
  }

  private String absent(List<String> names) {
    ChannelNames known = new ChannelNames(channels);
    return names.stream()
        .filter(name -> known.findDetector(name, List.of()).isEmpty())
        .findFirst()
        .map(name -> "names channels that the file lacks, such as " + BadFileException.quote(name))
        .orElse("names a channel twice");
  }

  private List<Integer> positions(List<String> names) {
    ChannelNames known = new ChannelNames(channels);
    List<Integer> positions = new ArrayList<>();
    names.forEach(name -> known.findDetector(name, positions).ifPresent(positions::add));
    if (positions.size() == names.size()) {
      return positions;
    }
    // Coulter and Accuri list channels by number.
    return names.stream()
        .map(FcsDataset::offset)
        .filter(n -> n >= 1 && n <= channels.size())
        .map(n -> n.intValue() - 1)
        .distinct()
        .toList();
  }

  /** $DFCiTOj is the percentage of FLi that spills into FLj. */
  private Found percentages() {
    List<Integer> detectors = detectors();
    int size = detectors.size();
    IntFunction<String> number = i -> signal(detectors.get(i)).replaceAll("\\D", "");
    return square(
            size,
            cell -> {
              int from = cell / size;
              int to = cell % size;
              String percent = get("$DFC" + number.apply(from) + "TO" + number.apply(to));
              return from == to ? "1" : percent.isEmpty() ? "0" : percent + "e-2";
            })
        .map(matrix -> Found.of(new Spillover(detectors, matrix), false))
        .orElse(Found.none(size == 0 ? SpilloverStatus.NONE : SpilloverStatus.MALFORMED));
  }

  /** $COMP has no names, and spans either every channel or the fluorescence detectors. */
  private Found nameless(String value) {
    List<String> pieces = pieces(value);
    List<Integer> detectors = detectors();
    int size = detectors.size();
    int all = channels.size();
    Optional<double[][]> matrix = Optional.empty();
    if (pieces.size() == 1 + all * all) {
      matrix =
          square(
              size, i -> pieces.get(1 + detectors.get(i / size) * all + detectors.get(i % size)));
    } else if (pieces.size() == 1 + size * size) {
      matrix = square(size, i -> pieces.get(1 + i));
    }
    return matrix
        .map(rows -> Found.of(new Spillover(detectors, rows), false))
        .orElse(Found.none(SpilloverStatus.MALFORMED));
  }

  private List<Integer> detectors() {
    return IntStream.range(0, channels.size())
        .filter(i -> signal(i).matches("FL\\d+-A"))
        .boxed()
        .toList();
  }

  private String signal(int channel) {
    return Lmd.signal(channels.get(channel).name());
  }

  private static Optional<double[][]> square(int size, IntFunction<String> cell) {
    double[][] matrix = new double[size][size];
    for (int i = 0; i < size * size; i++) {
      OptionalDouble value = Numbers.parse(cell.apply(i));
      if (value.isEmpty()) {
        return Optional.empty();
      }
      matrix[i / size][i % size] = value.getAsDouble();
    }
    return size == 0 ? Optional.empty() : Optional.of(matrix);
  }

  private static List<String> pieces(String value) {
    return Arrays.stream(value.replaceFirst(",$", "").split(",", -1)).map(String::strip).toList();
  }

  private String get(String keyword) {
    return keywords.getOrDefault(keyword, "");
  }
}
