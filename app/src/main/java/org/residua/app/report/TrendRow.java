package org.residua.app.report;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.residua.app.plot.Trend;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/**
 * One result in a patient's course.
 *
 * @param words the result, for a table
 * @param level its level of CLL or its limit, as printed; empty if it has neither
 * @param source the accession, or the other laboratory
 * @param points what the chart shows of it: CLL, another clone, both or nothing
 * @param caseId the tube that gave it, or 0
 */
public record TrendRow(
    LocalDate date,
    String specimen,
    String therapy,
    String words,
    String level,
    String source,
    List<Trend.Point> points,
    long caseId) {

  /** A screened tube's result. */
  public static TrendRow of(CaseRecord tube) {
    return of(
        tube.result().orElseThrow(), tube.identity(), tube.date(), tube.id(), !tube.state().open());
  }

  public static TrendRow of(ExternalResult outside) {
    String level = ResultWording.percent(outside.percent());
    String specimen = outside.specimen().title();
    return new TrendRow(
        outside.collected(),
        specimen,
        "",
        outside.detected() ? level : "Below the LOD of " + level,
        level,
        "External: " + outside.origin(),
        List.of(
            new Trend.Point(
                outside.collected(), specimen, "", outside.percent(), outside.detected(), true)),
        0);
  }

  static TrendRow of(MrdResult result, Identity who, LocalDate date, long caseId, boolean signed) {
    String specimen = who.specimen().map(Specimen::title).orElse("Specimen not given");
    String therapy = who.get(Field.THERAPY).replaceFirst("(?i)^none$", "No therapy");
    boolean detected = result.category().detected();
    List<Trend.Point> points = new ArrayList<>();
    String level = "";
    if (result.hasDenominator() && (detected || result.cllBelowLimit())) {
      level = detected ? ResultWording.level(result) : ResultWording.lod(result);
      points.add(
          new Trend.Point(
              date,
              specimen,
              therapy,
              detected ? result.percent() : result.lodPercent(),
              detected,
              false));
    }
    if (result.hasDenominator() && result.hasOtherClone() && result.category().counted()) {
      points.add(
          new Trend.Point(date, specimen, therapy, result.otherClonePercent(), true, false, true));
    }
    return new TrendRow(
        date,
        specimen,
        therapy,
        words(result, signed),
        level,
        who.accession(),
        List.copyOf(points),
        caseId);
  }

  /** A result in few words. None is "not detected", as a positive report may quote it. */
  public static String words(MrdResult result, boolean signed) {
    String other = ("Other clone " + ResultWording.share(result, result.otherCloneCells())).strip();
    String level = ResultWording.level(result);
    String own =
        switch (result.category()) {
          case DETECTED -> level.isEmpty() ? "CLL detected" : level;
          case DETECTED_BELOW_LLOQ -> level.isEmpty() ? "CLL detected" : "Detected, " + level;
          case NOT_DETECTED -> "Below the LOD of " + ResultWording.lod(result);
          case INSUFFICIENT_CELLS -> "Too few cells; LOD " + ResultWording.lod(result);
          case OTHER_CLONE -> other;
          case NEEDS_REVIEW ->
              signed ? "Indeterminate" : ResultWording.title(Category.NEEDS_REVIEW);
          case NOT_EVALUABLE -> ResultWording.title(Category.NOT_EVALUABLE);
        };
    return result.category().detected() && result.hasOtherClone() ? own + " CLL. " + other : own;
  }

  /** Its CLL: at the level, or at the limit of detection if there was none. */
  Optional<Trend.Point> cll() {
    return points.stream().filter(point -> !point.otherClone()).findFirst();
  }

  /** Whether CLL was found and could be measured. */
  boolean quantified() {
    return cll().filter(Trend.Point::detected).isPresent() && !level.startsWith("<");
  }
}
