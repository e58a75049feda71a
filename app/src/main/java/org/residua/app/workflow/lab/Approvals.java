package org.residua.app.workflow.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.residua.app.records.Store;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.engine.result.MrdResult;
import org.residua.engine.work.Progress;

/** Tries a draft model on stored cases, which is the only way to put it into use. */
public final class Approvals {
  /** The most stored cases that a draft is tried on, newest first. */
  public static final int COMPARED = 20;

  /** A stored case, and what a draft model makes of it. */
  public record Retrial(CaseRecord stored, MrdResult now, MrdResult draft) {
    public boolean agrees() {
      return now.category() == draft.category();
    }
  }

  /** A draft's results on the assay's stored cases, which approval needs and records. */
  public record Comparison(StoredModel draft, List<Retrial> cases) {
    public String summary() {
      return cases.isEmpty()
          ? "no stored case to compare on"
          : "the same category in "
              + cases.stream().filter(Retrial::agrees).count()
              + " of "
              + cases.size()
              + " stored cases";
    }
  }

  private final Store store;
  private final Assays assays;
  private final CaseWork cases;
  private final CaseScreener screener;

  Approvals(Store store, Assays assays, CaseWork cases, CaseScreener screener) {
    this.store = store;
    this.assays = assays;
    this.cases = cases;
    this.screener = screener;
  }

  /** The automatic result that a model gives a case. Nothing is stored. */
  public MrdResult tryOn(StoredModel model, CaseRecord tube, Progress progress) {
    return screener
        .trial(tube, cases.recipeOf(tube), _ -> Optional.of(model), progress)
        .analysis()
        .result();
  }

  /** Tries a draft on its assay's latest cases, of patients that it did not learn from. */
  public Comparison compare(StoredModel draft, Progress progress) {
    Set<Long> learnt =
        assays.trainingSet(draft).learnt().stream()
            .map(member -> store.cases().get(member.caseId()).patient())
            .collect(Collectors.toSet());
    List<CaseRecord> stored =
        store.worklist().screenedBy(draft.assay(), COMPARED + 10 * learnt.size()).stream()
            .filter(
                each ->
                    !learnt.contains(each.patient()) && each.identity().purpose() != Purpose.SET_UP)
            .limit(COMPARED)
            .toList();
    List<Retrial> retrials = new ArrayList<>();
    for (CaseRecord each : stored) {
      Progress part =
          progress.part(
              retrials.size() / (double) stored.size(), (retrials.size() + 1.0) / stored.size());
      retrials.add(new Retrial(each, each.result().orElseThrow(), tryOn(draft, each, part)));
    }
    return new Comparison(draft, retrials);
  }

  /**
   * Puts the compared model into use. Untouched cases that had no model wait for screening again.
   */
  public StoredModel approve(Session session, Comparison comparison) {
    return store.models().approve(session, comparison.draft().id(), comparison.summary());
  }
}
