package org.residua.engine.screen;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.scale.Compensation;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

/** One tube as some lab's programs might have saved it, written with none of the product's code. */
final class Rewriting {
  /** What is done to the fluorescence. */
  enum Values {
    RAW,
    COMPENSATED,
    ARCSINH,
    DISPLAY
  }

  private record Column(String name, String label, float[] values) {}

  private final EventTable raw;
  private final Random random;
  private final List<Column> columns = new ArrayList<>();
  private final List<String> choices = new ArrayList<>();
  private final boolean text;
  private final Values values;
  private String matrix = "";

  /** Part of the question that it must raise; empty if it leaves nothing in doubt. */
  String cause = "";

  Rewriting(EventTable raw, long seed) {
    this.raw = raw;
    random = new Random(new Random(seed).nextLong());
    text = "text".equals(pick("FCS", "FCS", "text"));
    values =
        text
            ? pick(Values.COMPENSATED, Values.ARCSINH, Values.DISPLAY)
            : pick(
                Values.RAW,
                Values.RAW,
                Values.RAW,
                Values.COMPENSATED,
                Values.COMPENSATED,
                Values.ARCSINH,
                Values.DISPLAY);
    Panel panel = Panel.of(raw);
    addScatterAndClock(panel);
    addStains(panel);
    addSpare();
    if ("shuffled".equals(pick("in order", "shuffled"))) {
      Collections.shuffle(columns, random);
    }
  }

  @SafeVarargs
  private <T> T pick(T... options) {
    T chosen = options[random.nextInt(options.length)];
    choices.add(chosen.toString());
    return chosen;
  }

  private float[] column(IntToDoubleFunction value) {
    float[] made = new float[raw.events()];
    for (int event = 0; event < made.length; event++) {
      made[event] = (float) value.applyAsDouble(event);
    }
    return made;
  }

  private float[] shown(float[] linear) {
    DoubleUnaryOperator arcsinh = x -> Math.log(x / 500 + Math.hypot(x / 500, 1));
    return switch (values) {
      case RAW, COMPENSATED -> linear;
      case ARCSINH -> column(e -> arcsinh.applyAsDouble(linear[e]));
      case DISPLAY ->
          column(
              e -> Math.clamp(Math.round(600 + 500 * arcsinh.applyAsDouble(linear[e])), 0, 4095));
    };
  }

  private void addScatterAndClock(Panel panel) {
    String[] names =
        pick(
                "FSC-A,FSC-H,SSC-A",
                "FS INT LIN,FS PEAK LIN,SS INT LIN",
                "FSC.A,FSC.H,SSC.A",
                "FSC-A,FSC-H,BSC-A",
                "FS00-A,FS00-H,SS02-A",
                "488-FSC1-Area,488-FSC1-Height,488-SSC-Area")
            .split(",", -1);
    boolean log = values == Values.DISPLAY && "log side".equals(pick("linear side", "log side"));
    List<ChannelRole> roles = List.of(ChannelRole.FSC_A, ChannelRole.FSC_H, ChannelRole.SSC_A);
    for (int i = 0; i < names.length; i++) {
      float[] light = raw.column(panel.indexOf(roles.get(i)).orElseThrow());
      if (log && i == 2) {
        columns.add(
            new Column(
                "SS Log",
                "",
                column(
                    e -> Math.max(0, 4095 + 1024 * Math.log10(Math.max(light[e], 1) / 262_144)))));
      } else {
        columns.add(
            new Column(
                names[i], "", values == Values.DISPLAY ? column(e -> light[e] / 64) : light));
      }
    }
    float[] time = raw.column(panel.time().orElseThrow());
    float end = time[time.length - 1];
    IntToDoubleFunction clock =
        switch (pick("steady", "clipped", "stuck", "coarse", "wrapped", "no clock")) {
          case "clipped" -> e -> Math.min(time[e], 0.1 * end);
          case "stuck" -> _ -> 0;
          case "coarse" -> e -> Math.floor(30 * time[e] / end);
          case "wrapped" -> e -> time[e] % (0.4 * end);
          default -> e -> time[e];
        };
    if (!"no clock".equals(choices.getLast())) {
      columns.add(new Column(pick("Time", "TIME", "HDR-T"), "", column(clock)));
    }
  }

  private void addStains(Panel panel) {
    String spelling =
        pick(
            "%s",
            "%s %s", "%2$s %1$s", "%s-%s", "%s_%s", "%s%s", "anti-%s (%s)", "%3$s-%2$s", "%4$s");
    boolean numbered = "FL1-A".equals(pick("FITC-A", "FL1-A"));
    String mark = values == Values.RAW ? "%s" : pick("%s", "%s", "Comp-%s", "FJComp-%s", "<%s>");
    String form =
        text
            ? "no matrix"
            : values == Values.RAW
                ? pick("fractions", "percent", "heights", "labelled")
                : pick("fractions", "percent", "no matrix");
    String header = text ? pick("%2$s", "%s :: %s") : "";
    EventTable source = values == Values.RAW ? raw : Compensation.apply(raw);
    Spillover spill = raw.spillover().orElseThrow();
    StringJoiner written = new StringJoiner(",").add(String.valueOf(spill.channels().size()));
    for (int index : spill.channels()) {
      PanelChannel stain = panel.channel(index);
      String detector = numbered ? "FL" + index : stain.dye();
      String label =
          spelling.formatted(
              stain.use(),
              stain.dye(),
              stain.use().substring(2),
              stain.use().toLowerCase(Locale.ROOT));
      String name = mark.formatted(detector + "-A");
      float[] light = shown(source.column(index));
      columns.add(new Column(text ? header.formatted(name, label) : name, label, light));
      if ("heights".equals(form)) {
        columns.add(new Column(detector + "-H", label, column(e -> 0.8 * light[e])));
      }
      written.add(
          detector
              + ("heights".equals(form)
                  ? "-H"
                  : "labelled".equals(form) ? "-A :: " + label : "-A"));
    }
    for (double[] row : spill.matrix()) {
      for (double share : row) {
        written.add(String.valueOf("percent".equals(form) ? 100 * share : share));
      }
    }
    matrix = "no matrix".equals(form) ? "" : written.toString();
  }

  private void addSpare() {
    float[] bright = raw.column(raw.spillover().orElseThrow().channels().getFirst());
    float[] noise = column(_ -> random.nextGaussian(40, 80));
    float[] stain =
        shown(
            column(
                e -> random.nextInt(3) == 0 ? Math.exp(random.nextGaussian(9.3, 0.4)) : noise[e]));
    String spare =
        pick(
            "no spare",
            "noise",
            "spill",
            "row numbers",
            "CD5L",
            "CD19 CAR",
            "CD79-a",
            "CD3 zeta",
            "CD19",
            "Murkite");
    switch (spare) {
      case "no spare" -> {}
      case "noise" -> columns.add(new Column("DAPI-A", "", shown(noise)));
      case "spill" ->
          columns.add(new Column("BUV395-A", "", shown(column(e -> noise[e] + 0.2 * bright[e]))));
      case "row numbers" -> columns.add(new Column("Event #", "", column(e -> e)));
      default -> columns.add(new Column(text ? "BUV737-A :: " + spare : "BUV737-A", spare, stain));
    }
    cause = spare.matches("CD19|Murkite") ? "BUV737-A" : "";
  }

  Path write(Path folder) throws IOException {
    return text
        ? Files.writeString(folder.resolve("tube.csv"), csv())
        : Files.write(folder.resolve("tube.fcs"), fcs());
  }

  private String csv() {
    StringBuilder all =
        new StringBuilder(String.join(",", columns.stream().map(Column::name).toList()));
    for (int event = 0; event < raw.events(); event++) {
      for (int i = 0; i < columns.size(); i++) {
        all.append(i == 0 ? '\n' : ',').append(columns.get(i).values()[event]);
      }
    }
    return all.toString();
  }

  private byte[] fcs() {
    int start = 8192;
    int end = start + Float.BYTES * columns.size() * raw.events();
    StringBuilder keys =
        new StringBuilder(
            "|$BYTEORD|4,3,2,1|$DATATYPE|F|$MODE|L|$CYT|Any|$PAR|%s|$TOT|%s|"
                .formatted(columns.size(), raw.events()));
    keys.append(matrix.isEmpty() ? "" : "$SPILLOVER|" + matrix + "|");
    for (int i = 1; i <= columns.size(); i++) {
      Column column = columns.get(i - 1);
      keys.append(
          "$P%1$sN|%2$s|$P%1$sB|32|$P%1$sE|0,0|$P%1$sR|262144|".formatted(i, column.name()));
      keys.append(column.label().isEmpty() ? "" : "$P%sS|%s|".formatted(i, column.label()));
    }
    String head =
        "FCS3.1    %8s%8s%8s%8s%8s%8s".formatted(58, 57 + keys.length(), start, end - 1, 0, 0);
    ByteBuffer bytes =
        ByteBuffer.allocate(end).put((head + keys).getBytes(US_ASCII)).position(start);
    for (int event = 0; event < raw.events(); event++) {
      for (Column column : columns) {
        bytes.putFloat(column.values()[event]);
      }
    }
    return bytes.array();
  }

  @Override
  public String toString() {
    return String.join("; ", choices);
  }
}
