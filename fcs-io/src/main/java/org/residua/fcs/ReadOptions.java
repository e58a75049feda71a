package org.residua.fcs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a file cannot say for itself. Almost every file opens with {@link #DEFAULTS}.
 *
 * @param dataset which dataset of an FCS or LMD file, counted from 0
 * @param scale what the numbers are
 * @param columnNames a name for each column of a text file that has no header
 * @param decimal the decimal mark of a text file, a point or a comma
 * @param matrix a CSV file whose spillover matrix replaces the file's own
 */
public record ReadOptions(
    OptionalInt dataset,
    Optional<ValueScale> scale,
    List<String> columnNames,
    Optional<Character> decimal,
    Optional<Path> matrix) {
  public static final ReadOptions DEFAULTS =
      new ReadOptions(
          OptionalInt.empty(), Optional.empty(), List.of(), Optional.empty(), Optional.empty());

  public ReadOptions {
    columnNames = List.copyOf(columnNames);
  }

  public ReadOptions withDataset(int index) {
    return new ReadOptions(OptionalInt.of(index), scale, columnNames, decimal, matrix);
  }

  public ReadOptions withScale(ValueScale values) {
    return new ReadOptions(dataset, Optional.of(values), columnNames, decimal, matrix);
  }

  public ReadOptions withColumnNames(List<String> names) {
    return new ReadOptions(dataset, scale, names, decimal, matrix);
  }

  public ReadOptions withDecimal(char mark) {
    return new ReadOptions(dataset, scale, columnNames, Optional.of(mark), matrix);
  }

  public ReadOptions withMatrix(Path csv) {
    return new ReadOptions(dataset, scale, columnNames, decimal, Optional.of(csv));
  }
}
