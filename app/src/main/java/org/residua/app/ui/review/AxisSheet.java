package org.residua.app.ui.review;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TextField;
import org.residua.app.ui.shell.Sheet;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.engine.layout.AxisScale;
import org.residua.engine.layout.Tile;
import org.residua.engine.layout.TileAxis;
import org.residua.engine.scale.DisplayScale;

/** Sets the scale and range of one axis. Gates keep their events, and bend with the axis. */
final class AxisSheet {

  private AxisSheet() {}

  static void show(CaseModel model, Tile tile, int place, Consumer<Tile> changed) {
    TileAxis axis = tile.axes().get(place);
    int channel = model.open.analysis().readout().channel(axis.channel()).orElseThrow();
    DisplayScale now =
        Objects.requireNonNullElse(axis.scale(), model.open.channels().scale(channel));
    var kind = new SimpleObjectProperty<>(AxisScale.of(now));
    TextField from = new TextField(plain(now.value(0)));
    TextField to = new TextField(plain(now.value(1)));
    kind.subscribe(
        (_, chosen) -> {
          if (chosen == AxisScale.LOGARITHMIC && from.getText().matches("-.*|0")) {
            from.setText(plain(now.value(1) / 1e4));
          }
        });
    Function<TileAxis, Tile> with =
        other ->
            tile.on(
                IntStream.range(0, tile.axes().size())
                    .mapToObj(i -> i == place ? other : tile.axes().get(i))
                    .toList());
    Sheet sheet =
        model
            .shell()
            .sheet(
                "The axis " + model.open.channels().title(channel),
                new Form()
                    .field(
                        "Scale", Choices.menu(kind, List.of(AxisScale.values()), AxisScale::title))
                    .field("From", from)
                    .field("To", to),
                Controls.paragraph(
                    "Events beyond the range gather on its ends. No gate gains or loses one.",
                    "caption"));
    sheet
        .extra(
            Controls.button(
                "Usual axis",
                () -> {
                  sheet.close();
                  changed.accept(with.apply(TileAxis.usual(axis.channel())));
                }))
        .submit(
            "Set axis",
            () -> {
              DisplayScale scale = kind.get().between(number(from), number(to));
              return _ -> with.apply(new TileAxis(axis.channel(), scale));
            },
            changed)
        .show();
  }

  private static double number(TextField field) {
    String typed = field.getText().strip().replace('−', '-');
    if (!typed.matches("-?\\d{1,12}(\\.\\d+)?")) {
      throw new IllegalArgumentException(
          "'" + typed + "' is not a plain number, such as -500 or 262144.");
    }
    return Double.parseDouble(typed);
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value)
        .setScale(Math.abs(value) < 100 ? 3 : 0, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
