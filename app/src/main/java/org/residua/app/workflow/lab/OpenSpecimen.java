package org.residua.app.workflow.lab;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.signing.Interpretation.Part;
import org.residua.app.records.signing.Narrative;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.report.ModelViews;
import org.residua.app.report.ReportContent;

/**
 * A specimen with the events of its screened tubes in memory, and all that its report quotes.
 *
 * @param tubes by case number
 * @param drafted the words that the cells suggest
 * @param previous the signed reports that the next version replaces
 * @param views the level tube's model plots, which are worked out once
 */
public record OpenSpecimen(
    SpecimenRecord record,
    Map<Long, OpenCase> tubes,
    ReportContent.Subject subject,
    Narrative drafted,
    List<SignedRecord> previous,
    ReportTemplate template,
    ModelViews views) {

  public OpenCase level() {
    return tube(record.level()).orElseThrow();
  }

  /** Absent while it waits to be screened. */
  public Optional<OpenCase> tube(CaseRecord of) {
    return Optional.ofNullable(tubes.get(of.id()));
  }

  /** The assay whose template the report follows; empty without a model. */
  public String assay() {
    return record.level().membership().assay();
  }

  /** As they will be printed. */
  public Narrative words() {
    return drafted.rewritten(record.interpretation());
  }

  /** With a reviewer's text for one part, which vouches for it as the cells now stand. */
  public OpenSpecimen writing(Part part, String text) {
    Interpretation now = record.interpretation();
    return text.strip().equals(drafted.of(part))
        ? with(now.without(part))
        : with(now.with(part, new Interpretation.Passage(text, basis(part))));
  }

  /**
   * The parts that a reviewer wrote before the cells, level, patient or an earlier result changed.
   */
  public List<Part> stale() {
    return Arrays.stream(Part.values())
        .filter(
            part ->
                record
                    .interpretation()
                    .passage(part)
                    .filter(own -> !own.basis().holds(basis(part)))
                    .isPresent())
        .toList();
  }

  /** With drafted words in the place of stale ones, for a reader whom nobody can warn. */
  OpenSpecimen withoutStale() {
    Interpretation sound = record.interpretation();
    for (Part part : stale()) {
      sound = sound.without(part);
    }
    return with(sound);
  }

  /** With the interpretation that the store is now known to hold. */
  public OpenSpecimen savedAs(Interpretation stored) {
    return at(new SpecimenRecord(record.tubes(), stored, record.interpretation()));
  }

  private Interpretation.Basis basis(Part part) {
    return record
        .basis(drafted.of(part))
        .after(
            subject.earlier().stream()
                .map(row -> row.date() + " " + row.specimen() + ": " + row.words())
                .toList());
  }

  private OpenSpecimen with(Interpretation changed) {
    return at(record.with(changed));
  }

  private OpenSpecimen at(SpecimenRecord changed) {
    return new OpenSpecimen(changed, tubes, subject, drafted, previous, template, views);
  }
}
