package org.residua.app.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** A case as one row of the cohort table. */
public final class CohortTable {
  private static final List<Field> DETAILS =
      List.copyOf(EnumSet.range(Field.PATIENT_ID, Field.PURPOSE));

  /** These come last, so that the columns before them keep the places that scripts know. */
  private static final List<Field> REQUEST = List.of(Field.SEX, Field.CLINICIAN, Field.WHITE_COUNT);

  public static final List<String> HEADER =
      Stream.of(
              List.of("case", "state", "version"),
              names(DETAILS),
              List.of("file", "cytometer", "acquired", "simulated", "analyst", "mismatches"),
              List.of("category", "result", "level", "percent", "lod_percent", "lloq_percent"),
              List.of("cll_cells", "leukocytes", "events", "flags", "model", "edited"),
              List.of("automatic_category", "automatic_cll_cells"),
              names(REQUEST),
              List.of("specimen_number", "supporting"))
          .flatMap(List::stream)
          .toList();

  private CohortTable() {}

  /** The cells under {@link #HEADER}. The percentage is empty unless it was quantified. */
  public static List<Object> row(CaseRecord of, Map<Long, String> modelTitles) {
    List<Object> row = detailsAndResult(of, modelTitles);
    row.addAll(Collections.nCopies(HEADER.indexOf("sex") - row.size(), ""));
    REQUEST.forEach(field -> row.add(of.identity().get(field)));
    row.addAll(List.of(of.membership().specimen(), of.membership().supporting()));
    return row;
  }

  private static List<String> names(List<Field> fields) {
    return fields.stream().map(field -> field.name().toLowerCase(Locale.ROOT)).toList();
  }

  private static List<Object> detailsAndResult(CaseRecord of, Map<Long, String> modelTitles) {
    List<Object> row = new ArrayList<>(List.of(of.id(), of.state(), of.signedVersion()));
    for (Field field : DETAILS) {
      String fact =
          field == Field.PURPOSE ? of.identity().purpose().name() : of.identity().get(field);
      boolean constant = field == Field.SPECIMEN || field == Field.PURPOSE;
      row.add(constant ? fact.toLowerCase(Locale.ROOT).replace('_', '-') : fact);
    }
    Acquisition run = of.acquisition();
    row.addAll(List.of(run.fileName(), run.cytometer(), Objects.toString(run.time(), "")));
    row.addAll(List.of(run.simulated(), of.analyst(), String.join("; ", of.mismatches())));
    StoredAnalysis analysis = of.analysis();
    if (analysis == null) {
      row.addAll(List.of("", of.problem()));

      return row;
    }
    MrdResult result = analysis.current();
    boolean limits = result.category().counted() && result.hasDenominator();
    row.addAll(
        List.of(
            result.category().id(),
            ResultWording.headline(result),
            ResultWording.level(result),
            limits && result.category() == Category.DETECTED ? result.percent() : Double.NaN,
            limits ? result.lodPercent() : Double.NaN,
            limits ? result.lloqPercent() : Double.NaN,
            result.cllCells(),
            result.leukocytes(),
            result.events(),
            result.flags().stream().map(flag -> flag.kind().id()).collect(Collectors.joining(" ")),
            Optional.ofNullable(analysis.modelId()).map(modelTitles::get).orElse(""),
            analysis.edited() != null,
            analysis.automatic().category().id(),
            analysis.automatic().cllCells()));
    return row;
  }
}
