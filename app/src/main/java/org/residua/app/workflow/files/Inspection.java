package org.residua.app.workflow.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.residua.engine.panel.ChannelQuestion;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.prepare.OpenQuestions;
import org.residua.fcs.EventTable;
import org.residua.fcs.FileWarning;
import org.residua.fcs.Source;
import org.residua.fcs.Spillover;
import org.residua.fcs.TextColumn;

/** What a file holds, channel by channel, as it was understood. */
public record Inspection(
    EventTable table, List<Inspection.Summary> channels, List<ChannelQuestion> questions) {
  /**
   * One channel's scaled values.
   *
   * @param compensatedMean present for the channels of a matrix that applies
   */
  public record Summary(
      PanelChannel channel, double min, double max, double mean, OptionalDouble compensatedMean) {}

  public static Inspection of(EventTable table) {
    List<Summary> plain =
        Panel.of(table).channels().parallelStream()
            .map(c -> summarise(c, table.column(c.index())))
            .toList();
    return new Inspection(
        table,
        table.spillover().map(m -> compensated(plain, m)).orElse(plain),
        OpenQuestions.of(table));
  }

  private static Summary summarise(PanelChannel channel, float[] values) {
    float min = Float.POSITIVE_INFINITY;
    float max = Float.NEGATIVE_INFINITY;
    double sum = 0;
    for (float value : values) {
      min = value < min ? value : min;
      max = value > max ? value : max;
      sum += value;
    }
    return new Summary(channel, min, max, sum / values.length, OptionalDouble.empty());
  }

  /** Compensation is linear, so the mean of the compensated values is the compensated mean. */
  private static List<Summary> compensated(List<Summary> plain, Spillover matrix) {
    List<Summary> all = new ArrayList<>(plain);
    double[][] inverse = matrix.inverse();
    for (int dye = 0; dye < inverse.length; dye++) {
      double mean = 0;
      for (int detector = 0; detector < inverse.length; detector++) {
        mean += plain.get(matrix.channels().get(detector)).mean() * inverse[detector][dye];
      }
      Summary own = plain.get(matrix.channels().get(dye));
      all.set(
          own.channel().index(),
          new Summary(own.channel(), own.min(), own.max(), own.mean(), OptionalDouble.of(mean)));
    }
    return List.copyOf(all);
  }

  /** Writes no keyword but the cytometer's, since the others can identify a patient. */
  public void writeJson(Writer out) throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).useDefaultPrettyPrinter();
      // Escapes keep labels whole on a terminal of any encoding.
      json.setHighestNonEscapedChar(127);
      Source source = table.sources().getFirst();
      json.writeStartObject();
      json.writeStringField("file", source.fileName());
      json.writeStringField("sha256", source.sha256());
      json.writeNumberField("dataset", source.dataset());
      json.writeStringField("cytometer", table.keyword("$CYT").orElse(""));
      json.writeNumberField("events", table.events());
      json.writeStringField("scale", table.scale().id());
      json.writeStringField("compensation", table.spilloverStatus().id());
      json.writeArrayFieldStart("warnings");
      for (FileWarning warning : table.warnings()) {
        json.writeStartObject();
        json.writeStringField("kind", id(warning.kind()));
        json.writeBooleanField("serious", warning.kind().serious());
        json.writeStringField("message", warning.message());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeArrayFieldStart("questions");
      for (ChannelQuestion question : questions) {
        json.writeString(question.text());
      }
      json.writeEndArray();
      json.writeArrayFieldStart("channels");
      for (Summary summary : channels) {
        write(json, summary);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("textColumns");
      for (TextColumn column : table.textColumns()) {
        json.writeString(column.name());
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  private static void write(JsonGenerator json, Summary summary) throws IOException {
    PanelChannel channel = summary.channel();
    json.writeStartObject();
    json.writeStringField("name", channel.channel().name());
    json.writeStringField("label", channel.channel().label());
    json.writeStringField("marker", channel.role() == ChannelRole.MARKER ? channel.use() : null);
    json.writeStringField("role", id(channel.role()));
    json.writeStringField("dye", channel.dye());
    json.writeNumberField("min", summary.min());
    json.writeNumberField("max", summary.max());
    json.writeNumberField("mean", summary.mean());
    if (summary.compensatedMean().isPresent()) {
      json.writeNumberField("compensatedMean", summary.compensatedMean().getAsDouble());
    }
    json.writeEndObject();
  }

  private static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
