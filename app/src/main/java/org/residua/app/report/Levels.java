package org.residua.app.report;

import java.time.LocalDate;
import java.util.Optional;
import org.residua.app.plot.Trend;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.ExternalResult;
import org.residua.app.records.Field;
import org.residua.app.records.Identity;
import org.residua.app.records.Specimen;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** Results as points of a trend. */
public final class Levels {
  private Levels() {}

  /** At its level, or at its limit of detection if nothing was found; absent if it has neither. */
  public static Optional<Trend.Point> point(MrdResult result, Identity who, LocalDate date) {
    if (!(result.category().detected() || result.cllBelowLimit()) || !result.hasDenominator()) {
      return Optional.empty();
    }
    boolean detected = result.category().detected();
    return Optional.of(
        new Trend.Point(
            date,
            who.specimen().map(Specimen::title).orElse("Specimen not given"),
            who.get(Field.THERAPY).replaceFirst("(?i)^none$", "No therapy"),
            detected ? result.percent() : result.lodPercent(),
            detected,
            false));
  }

  /** A signed case as an earlier result. */
  public static Optional<ReportContent.Earlier> earlier(CaseRecord signed) {
    return signed
        .result()
        .flatMap(
            result ->
                point(result, signed.identity(), signed.date())
                    .map(
                        at ->
                            new ReportContent.Earlier(
                                at, words(result), signed.identity().accession())));
  }

  public static ReportContent.Earlier earlier(ExternalResult outside) {
    String level = ResultWording.percent(outside.percent());
    return new ReportContent.Earlier(
        new Trend.Point(
            outside.collected(),
            outside.specimen().title(),
            "",
            outside.percent(),
            outside.detected(),
            true),
        outside.detected() ? level : "Below the LOD of " + level,
        "External: " + outside.origin());
  }

  private static String words(MrdResult result) {
    return switch (result.category()) {
      case DETECTED_BELOW_LLOQ -> "Detected, " + ResultWording.level(result);
      case NOT_DETECTED -> "Below the LOD of " + ResultWording.lod(result);
      case INSUFFICIENT_CELLS -> "Too few cells; LOD " + ResultWording.lod(result);
      case OTHER_CLONE -> ResultWording.headline(result);
      case DETECTED, NEEDS_REVIEW, NOT_EVALUABLE -> ResultWording.level(result);
    };
  }
}
