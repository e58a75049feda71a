package org.residua.app.ui.files;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.workflow.files.FileWording;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.ValueScale;

/** Asks what a file cannot say for itself. */
public final class ReadingSheet {
  /** The fields of one question, and the options that they stand for. */
  private record Fields(String advice, Node node, Supplier<ReadOptions> answer) {}

  private ReadingSheet() {}

  /**
   * Asks one question, and hands on the options with its answer added.
   *
   * @param files how many files raised the same question, all of which the answer is for
   */
  public static void ask(
      Shell shell,
      AmbiguousFileException doubt,
      int files,
      ReadOptions given,
      Consumer<ReadOptions> answered) {
    Fields fields =
        switch (doubt.question()) {
          case SCALE -> scale(doubt.details(), given);
          case COLUMNS -> columns(doubt.details(), given);
          case DATASET -> dataset(doubt.details(), given);
          case DECIMAL -> decimal(doubt.details().getFirst(), given);
        };
    String reach = files == 1 ? "" : " Your answer holds for all " + files + " files like it.";
    shell
        .sheet(
            "How should this file be read?",
            Controls.paragraph(Advice.sentence(doubt.fileName() + ": " + doubt.reason())),
            fields.node(),
            Controls.paragraph(fields.advice() + reach, "muted"))
        .width(560)
        .action("Read", () -> answered.accept(fields.answer().get()))
        .show();
  }

  private static Fields scale(List<String> likeliest, ReadOptions given) {
    List<ValueScale> scales =
        Stream.of(
                likeliest.stream().map(ValueScale::parse),
                Stream.of(1_024, 4_096, 8_192).map(ValueScale::display),
                Stream.of(ValueScale.TRANSFORMED))
            .flatMap(Function.identity())
            .distinct()
            .toList();
    return choice(
        "Values",
        "FlowJo calls linear intensities \"scale values\", and display positions \"channel"
            + " values\".",
        scales,
        FileWording::of,
        given::withScale);
  }

  private static Fields dataset(List<String> datasets, ReadOptions given) {
    return choice(
        "Dataset",
        "Each dataset is a tube or well of its own.",
        IntStream.range(0, datasets.size()).boxed().toList(),
        index -> index + ": " + datasets.get(index),
        given::withDataset);
  }

  private static Fields decimal(String number, ReadOptions given) {
    boolean comma = number.contains(",");
    String digits = number.replaceAll("[.,]", "");
    return choice(
        number + " is",
        "A spreadsheet saves numbers as the computer's language settings write them.",
        comma ? List.of(',', '.') : List.of('.', ','),
        mark -> (mark == ',') == comma ? "A number with decimals" : "The whole number " + digits,
        given::withDecimal);
  }

  private static <T> Fields choice(
      String name,
      String advice,
      List<T> values,
      Function<T, String> wording,
      Function<T, ReadOptions> options) {
    Property<T> chosen = new SimpleObjectProperty<>(values.getFirst());
    Form form = new Form().field(name, Choices.menu(chosen, values, wording));
    return new Fields(advice, form, () -> options.apply(chosen.getValue()));
  }

  private static Fields columns(List<String> suggested, ReadOptions given) {
    Form form = new Form();
    List<TextField> names = suggested.stream().map(TextField::new).toList();
    for (int column = 0; column < names.size(); column++) {
      form.field("Column " + (column + 1), names.get(column));
    }
    return new Fields(
        "Name each column, as in Time, FSC-A, SSC-A, CD19 or label.",
        Controls.scrolling(form),
        () -> given.withColumnNames(names.stream().map(name -> name.getText().strip()).toList()));
  }
}
