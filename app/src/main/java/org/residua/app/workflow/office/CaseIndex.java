package org.residua.app.workflow.office;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.residua.app.records.Store;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.ledger.Worklist;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.signing.SpecimenRecord;

/** Finds cases, and what is on record about one. It changes nothing. */
public final class CaseIndex {

  /** Cases in the order asked for, and whether more match. */
  public record Matches(List<CaseRecord> cases, boolean more) {}

  private final Store store;

  public CaseIndex(Store store) {
    this.store = store;
  }

  public CaseRecord get(long id) {
    return store.cases().get(id);
  }

  public Matches list(WorklistQuery query) {
    Worklist.Page page = store.worklist().list(query);
    return new Matches(page.cases(), page.more());
  }

  /** The newest cases that have a result and match the words. */
  public List<CaseRecord> screened(String search, int most) {
    Set<CaseState> states = EnumSet.complementOf(EnumSet.of(CaseState.IMPORTED, CaseState.VOIDED));
    return list(new WorklistQuery(search, states, WorklistQuery.Order.IMPORTED, true, most))
        .cases();
  }

  /** The runs of normal controls, oldest first. */
  public List<CaseRecord> controlRuns() {
    return store.worklist().controlRuns();
  }

  public SpecimenRecord specimenOf(CaseRecord tube) {
    return store.specimens().of(tube);
  }

  /** The case that holds a file with this content, unless it was voided. */
  public Optional<CaseRecord> holderOf(String sha256) {
    return store.filing().holderOf(sha256);
  }

  public List<SourceFile> sources(long id) {
    return store.cases().sources(id);
  }

  public List<SignedReport> signedReports(long id) {
    return store.signatures().of(id);
  }

  public SignedRecord signedRecord(SignedReport report) {
    return store.signatures().recordOf(report);
  }

  public byte[] signedPdf(SignedReport report) {
    return store.signatures().pdf(report);
  }

  /** A number that grows whenever any PC changes the lab. */
  public long lastChange() {
    return store.worklist().lastChange();
  }
}
