package org.residua.app.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.metric.Confusion;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.screen.LimitCheck;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.PopulationSummary;
import org.residua.fcs.EventTable;
import org.residua.fcs.FileWarning;

/** A result for other programs. Figures are unrounded, and null where there is none. */
public final class ResultJson {
  private static final int FORMAT = 1;

  private ResultJson() {}

  public static void write(
      Analysis analysis,
      Identity who,
      List<String> mismatches,
      Optional<Confusion> labels,
      OutputStream out)
      throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter()) {
      Screening screening = analysis.screening();
      json.writeStartObject();
      json.writeNumberField("format", FORMAT);
      json.writeStringField("file", screening.sample().name());
      json.writeBooleanField("simulated", screening.sample().simulated());
      result(json, analysis.result());
      populations(json, analysis.tree().summaries());
      if (labels.isPresent()) {
        labels(json, labels.get());
      }
      json.writeObjectFieldStart("sample");
      for (Field field : who.facts().keySet()) {
        json.writeStringField(field.name().toLowerCase(Locale.ROOT), who.shown(field));
      }
      json.writeEndObject();
      texts(json, "mismatches", mismatches.stream());
      EventTable table = screening.sample().table();
      texts(json, "markers", screening.sample().panel().markers().stream());
      texts(json, "warnings", table.warnings().stream().map(FileWarning::message));
      json.writeStringField("sha256", table.sources().getFirst().sha256());
      json.writeObjectField("model", screening.model().map(AssayModel::id).orElse(null));
      json.writeStringField("software", Product.nameAndVersion());
      json.writeStringField("status", "preliminary");
      json.writeStringField("statement", Product.RESEARCH_USE);
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private static void result(JsonGenerator json, MrdResult result) throws IOException {
    // A script must not read an unevaluable file as 0%.
    boolean figures = result.hasDenominator() && result.category() != Category.NOT_EVALUABLE;
    json.writeStringField("category", result.category().id());
    json.writeStringField("headline", ResultWording.headline(result));
    json.writeStringField("detail", ResultWording.detail(result));
    json.writeStringField("threshold", id(result.standing()));
    json.writeNumberField("events", result.events());
    json.writeNumberField("leukocytes", result.leukocytes());
    json.writeNumberField("cllCells", result.cllCells());
    number(json, "percent", figures ? result.percent() : Double.NaN);
    number(json, "percentLow", figures ? result.interval().low() : Double.NaN);
    number(json, "percentHigh", figures ? result.interval().high() : Double.NaN);
    number(json, "lodPercent", result.hasLimits() ? result.lodPercent() : Double.NaN);
    number(json, "lloqPercent", result.hasLimits() ? result.lloqPercent() : Double.NaN);
    json.writeNumberField("moreLeukocytesNeeded", result.moreLeukocytesNeeded());
    json.writeNumberField("otherCloneCells", result.otherCloneCells());
    number(json, "otherClonePercent", figures ? result.otherClonePercent() : Double.NaN);
    if (result.limitCheck().isPresent()) {
      limitCheck(json, result, result.limitCheck().get());
    }
    texts(json, "flags", result.flags().stream().map(Flag::message));
    texts(json, "flagKinds", result.flags().stream().map(flag -> flag.kind().id()));
  }

  private static void populations(JsonGenerator json, List<PopulationSummary> all)
      throws IOException {
    json.writeArrayFieldStart("populations");
    for (PopulationSummary each : all) {
      json.writeStartObject();
      json.writeStringField("name", each.name());
      json.writeStringField("kind", kind(each));
      json.writeNumberField("cells", each.cells());
      json.writeStringField("phenotype", each.phenotype().description());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** The released names of kinds, which scripts may test for. */
  private static String kind(PopulationSummary population) {
    return switch (population.role()) {
      case SUSPECT -> "abnormal-b";
      case NORMAL_B ->
          population.name().matches("(?i).*(precursor|plasma).*") ? "b-precursors" : "normal-b";
      case NONE -> "normal-b";
      default -> id(population.role());
    };
  }

  private static void limitCheck(JsonGenerator json, MrdResult result, LimitCheck check)
      throws IOException {
    json.writeObjectFieldStart("limitCheck");
    json.writeNumberField("added", check.added());
    json.writeNumberField("recovered", check.recovered());
    json.writeObjectField("provenCells", check.proven() ? check.provenCells() : null);
    json.writeBooleanField("raised", check.raised());
    json.writeStringField("text", ResultWording.limitCheck(result));
    json.writeEndObject();
  }

  private static void labels(JsonGenerator json, Confusion calls) throws IOException {
    json.writeObjectFieldStart("labels");
    number(json, "tpr", calls.tpr());
    number(json, "tnr", calls.tnr());
    number(json, "mcc", calls.mcc());
    number(json, "f1", calls.f1());
    json.writeNumberField("truePositives", calls.truePositives());
    json.writeNumberField("falsePositives", calls.falsePositives());
    json.writeNumberField("trueNegatives", calls.trueNegatives());
    json.writeNumberField("falseNegatives", calls.falseNegatives());
    json.writeEndObject();
  }

  private static void number(JsonGenerator json, String name, double value) throws IOException {
    if (Double.isFinite(value)) {
      json.writeNumberField(name, value);
    } else {
      json.writeNullField(name);
    }
  }

  private static void texts(JsonGenerator json, String name, Stream<String> texts)
      throws IOException {
    String[] all = texts.toArray(String[]::new);
    json.writeFieldName(name);
    json.writeArray(all, 0, all.length);
  }

  private static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
