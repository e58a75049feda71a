package org.residua.app.workflow.lab;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.plot.Trend;
import org.residua.app.records.Store;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.report.TrendRow;
import org.residua.engine.result.Category;

/** A patient's cases that are not voided and their outside results, each oldest first. */
public record PatientHistory(List<CaseRecord> cases, List<ExternalResult> external) {
  static PatientHistory of(Store store, long patient) {
    return new PatientHistory(
        store.worklist().ofPatient(patient), store.externalResults().of(patient));
  }

  /** Every result that has a level or a limit, signed or not. */
  public List<Trend.Point> trend() {
    return rows().stream().flatMap(row -> row.points().stream()).toList();
  }

  /** What a case's report may quote: signed and outside results, up to its own date. */
  public PatientHistory before(CaseRecord current) {
    return new PatientHistory(
        cases.stream()
            .filter(each -> each.membership().specimen() != current.membership().specimen())
            .filter(each -> each.state() == CaseState.SIGNED)
            .filter(each -> !each.date().isAfter(current.date()))
            .toList(),
        external.stream().filter(each -> !each.collected().isAfter(current.date())).toList());
  }

  /** The last signed result before a case, for its banner. */
  public Optional<CaseRecord> previous(CaseRecord current) {
    return before(current).specimens().reversed().stream().findFirst();
  }

  /** The latest sample up to this one in which a person confirmed a clone other than CLL. */
  Optional<CaseRecord> otherClone(CaseRecord current) {
    return cases.reversed().stream()
        .filter(
            each ->
                each.id() != current.id()
                    && each.mismatches().isEmpty()
                    && !each.date().isAfter(current.date()))
        .filter(
            each ->
                Optional.ofNullable(each.analysis())
                    .filter(
                        stored ->
                            stored.current().category() != Category.NOT_EVALUABLE
                                && stored.current().hasOtherClone()
                                && !stored.automatic().hasOtherClone())
                    .isPresent())
        .findFirst();
  }

  /** The other sample, marked as the diagnosis, that best shows the patient's clone. */
  public Optional<CaseRecord> diagnosis(CaseRecord current) {
    return diagnoses(current).stream().findFirst();
  }

  /** All such samples: those of the case's own panel first, and the latest first among them. */
  List<CaseRecord> diagnoses(CaseRecord current) {
    String panel = current.acquisition().panel();
    return cases.reversed().stream()
        .filter(each -> each.id() != current.id() && each.mismatches().isEmpty())
        .filter(each -> each.identity().purpose() == Purpose.DIAGNOSIS)
        .filter(
            each -> each.result().filter(r -> r.category() != Category.NOT_EVALUABLE).isPresent())
        .sorted(Comparator.comparing(each -> !each.acquisition().panel().equals(panel)))
        .toList();
  }

  /** One tube for each specimen that has a result, oldest first. */
  public List<CaseRecord> specimens() {
    return cases.stream()
        .filter(each -> each.analysis() != null && each.identity().purpose() != Purpose.SET_UP)
        .collect(
            Collectors.groupingBy(
                each -> each.membership().specimen(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(SpecimenRecord::standingFor)
        .toList();
  }

  /** One row for each specimen and each outside result, oldest first. */
  public List<TrendRow> rows() {
    return Stream.concat(
            specimens().stream().map(TrendRow::of), external.stream().map(TrendRow::of))
        .sorted(Comparator.comparing(TrendRow::date))
        .toList();
  }
}
