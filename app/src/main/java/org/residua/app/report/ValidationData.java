package org.residua.app.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.metric.Agreement;
import org.residua.engine.metric.Confusion;
import org.residua.engine.metric.LimitOfBlank;
import org.residua.engine.metric.Proportion;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.validate.KnownSample;
import org.residua.engine.validate.Validation;

/**
 * A validation for other programs. Figures are unrounded, and null or empty where there is none.
 */
public final class ValidationData {
  private static final int FORMAT = 1;

  private static final List<Field<Confusion>> CELLS =
      List.of(
          new Field<>("tpr", Confusion::tpr),
          new Field<>("tnr", Confusion::tnr),
          new Field<>("mcc", calls -> calls.positives() == 0 ? Double.NaN : calls.mcc()),
          new Field<>("f1", Confusion::f1),
          new Field<>("truePositives", Confusion::truePositives),
          new Field<>("falsePositives", Confusion::falsePositives),
          new Field<>("trueNegatives", Confusion::trueNegatives),
          new Field<>("falseNegatives", Confusion::falseNegatives));

  private static final List<Field<KnownSample>> SAMPLE =
      List.of(
          new Field<>("file", KnownSample::name),
          new Field<>("expectedPercent", KnownSample::expectedPercent),
          new Field<>("percent", each -> level(each.result(), each.result().percent())),
          new Field<>("lodPercent", each -> level(each.result(), each.result().lodPercent())),
          new Field<>("cllCells", each -> each.result().cllCells()),
          new Field<>("leukocytes", each -> each.result().leukocytes()),
          new Field<>("category", each -> each.result().category().id()),
          new Field<>("outcome", each -> id(each.outcome())),
          new Field<>("simulated", KnownSample::simulated),
          new Field<>("sha256", KnownSample::sha256));

  private static final List<Field<Proportion>> SHARE =
      List.of(
          new Field<>("value", Proportion::value),
          new Field<>("low", Proportion::lower),
          new Field<>("high", Proportion::upper),
          new Field<>("right", Proportion::hits),
          new Field<>("samples", Proportion::trials));

  private static final List<Field<Agreement>> LINE =
      List.of(
          new Field<>("slope", Agreement::slope),
          new Field<>("intercept", Agreement::intercept),
          new Field<>("rSquared", Agreement::rSquared),
          new Field<>("samples", Agreement::pairs));

  private static final List<Field<Agreement>> GAPS =
      List.of(
          new Field<>("biasLog10", Agreement::bias),
          new Field<>("lowerLog10", Agreement::lowerLimit),
          new Field<>("upperLog10", Agreement::upperLimit),
          new Field<>("samples", Agreement::pairs));

  private static final List<Field<Validation.Level>> LEVEL =
      List.of(
          new Field<>("expectedPercent", Validation.Level::expectedPercent),
          new Field<>("samples", level -> level.detected().trials()),
          new Field<>("detected", level -> level.detected().hits()),
          new Field<>("meanPercent", Validation.Level::meanPercent),
          new Field<>("cvPercent", Validation.Level::cvPercent));

  private record Field<T>(String name, Function<T, Object> value) {
    @Nullable Object of(T owner) {
      Object found = value.apply(owner);
      return found instanceof Double number && !Double.isFinite(number) ? null : found;
    }
  }

  private ValidationData() {}

  /** validation.json. */
  public static void json(Validation done, OutputStream out) throws IOException {
    Map<String, @Nullable Object> all = new LinkedHashMap<>();
    all.put("format", FORMAT);
    all.put("model", done.model().id());
    all.put("simulated", done.simulated());
    all.put("summary", ValidationWording.summary(done));
    all.put("sensitivity", object(SHARE, Optional.of(done.sensitivity())));
    all.put("specificity", object(SHARE, Optional.of(done.specificity())));
    all.put("limitOfBlankCells", limit(done.limitOfBlank(MrdResult::cllCells)));
    all.put("limitOfBlankPercent", limit(done.limitOfBlank(MrdResult::percent)));
    all.put("linearity", object(LINE, done.agreement()));
    all.put("blandAltman", object(GAPS, done.agreement()));
    all.put("perCell", object(CELLS, done.cells()));
    all.put(
        "levels", done.levels().stream().map(each -> object(LEVEL, Optional.of(each))).toList());
    all.put("samples", done.samples().stream().map(ValidationData::sample).toList());
    all.put("refused", done.refusals());
    all.put("software", Product.nameAndVersion());
    all.put("statement", Product.RESEARCH_USE);
    out.write(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(all));
    out.write('\n');
  }

  /** samples.csv. */
  public static void csv(Validation done, OutputStream out) throws IOException {
    List<String> header = Stream.concat(SAMPLE.stream(), CELLS.stream()).map(Field::name).toList();
    Csv.write(
        out,
        header,
        csv -> {
          for (KnownSample sample : done.samples()) {
            csv.row(
                sample(sample).values().stream()
                    .map(value -> Objects.requireNonNullElse(value, ""))
                    .toList());
          }
        });
  }

  private static Map<String, @Nullable Object> sample(KnownSample sample) {
    Map<String, @Nullable Object> fields = object(SAMPLE, Optional.of(sample));
    fields.putAll(object(CELLS, sample.cells()));
    return fields;
  }

  private static <T> Map<String, @Nullable Object> object(
      List<Field<T>> fields, Optional<T> owner) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    fields.forEach(field -> object.put(field.name(), owner.map(field::of).orElse(null)));
    return object;
  }

  private static @Nullable Double limit(Optional<LimitOfBlank> blank) {
    return blank.map(LimitOfBlank::limit).orElse(null);
  }

  /** A script must not read an unevaluable file as 0%. */
  private static double level(MrdResult result, double percent) {
    boolean figures = result.hasDenominator() && result.category() != Category.NOT_EVALUABLE;
    return figures ? percent : Double.NaN;
  }

  private static String id(KnownSample.Outcome outcome) {
    return outcome.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
