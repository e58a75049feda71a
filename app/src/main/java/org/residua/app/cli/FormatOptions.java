package org.residua.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.BadFileException;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.ValueScale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The answers to the questions that an ambiguous file raises. */
final class FormatOptions {
  /** The decimal marks, as they are typed. */
  enum Decimal {
    POINT,
    COMMA
  }

  @Option(
      names = "--dataset",
      paramLabel = "N",
      description = "Which dataset of an FCS or LMD file, counted from 0.")
  private @Nullable Integer dataset;

  @Option(
      names = "--scale",
      paramLabel = "SCALE",
      converter = ScaleWord.class,
      description =
          "What the values are: linear, transformed, or display-TOP such as display-1024.")
  private @Nullable ValueScale scale;

  @Option(
      names = "--columns",
      paramLabel = "NAME",
      split = ",",
      description = "A name for each column of a text file.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description = "A text file's decimal mark: point or comma.")
  private @Nullable Decimal decimal;

  ReadOptions options() {
    return new ReadOptions(
        dataset == null ? OptionalInt.empty() : OptionalInt.of(dataset),
        Optional.ofNullable(scale),
        columns,
        Optional.ofNullable(decimal).map(mark -> mark == Decimal.COMMA ? ',' : '.'),
        Optional.empty());
  }

  static BadFileException refusal(AmbiguousFileException doubt) {
    String options =
        switch (doubt.question()) {
          case SCALE -> "--scale " + String.join(" or --scale ", doubt.details());
          case COLUMNS -> "--columns with a name for each, such as FSC-A,SSC-A,CD19,CD5";
          case DATASET -> "--dataset N";
          case DECIMAL -> "--decimal point or --decimal comma";
        };
    return new BadFileException(doubt.fileName(), doubt.reason() + "; give " + options, doubt);
  }

  /** Makes an unknown scale a wrong call. */
  static final class ScaleWord implements ITypeConverter<ValueScale> {
    @Override
    @SuppressWarnings("PMD.PreserveStackTrace") // Picocli's exception takes no cause.
    public ValueScale convert(String word) {
      try {
        return ValueScale.parse(word);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
