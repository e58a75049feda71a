package org.residua.app.workflow.lab;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.Cases;
import org.residua.app.records.Store;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.Edit;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

/** A change of matrix as an edit: what it changed, and the analysis that undoing it brings back. */
final class MatrixEdit {
  private static final int NAMED = 4;
  private static final ObjectMapper JSON = new ObjectMapper();

  private MatrixEdit() {}

  /** The edit, if a screened case is to get another matrix. */
  static Optional<Edit> between(
      CaseRecord of, Recipe before, Recipe after, Function<Recipe, EventTable> events) {
    if (of.analysis() == null
        || JSON.valueToTree(Arrays.asList(before.matrix()))
            .equals(JSON.valueToTree(Arrays.asList(after.matrix())))) {
      return Optional.empty();
    }
    String what =
        after.matrix() == null
            ? "went back to the file's own spillover matrix"
            : "changed the spillover matrix " + after.matrixOrigin();
    return Optional.of(
        new Edit.ChangeMatrix(
            what + changes(events.apply(before), after.matrix()),
            JSON.valueToTree(of.analysis()).toString()));
  }

  /** Puts the earlier screening back, with the edits that it had. */
  static CaseRecord undo(Store store, Session session, CaseRecord seen, Edit.ChangeMatrix edit) {
    StoredAnalysis was;
    try {
      was = JSON.readValue(edit.before(), StoredAnalysis.class);
    } catch (JsonProcessingException e) {
      throw new Refusal("a stored edit is damaged; verify the lab, and restore a backup", e);
    }
    String edits =
        Objects.requireNonNullElseGet(
            was.editsHash(), () -> store.files().put(out -> EditsFile.write(List.of(), out)));
    CaseRecord back =
        store
            .cases()
            .rescreened(
                session,
                seen,
                new Cases.Screened(
                    store.cases().sources(seen.id()),
                    was.modelId(),
                    was.screeningHash(),
                    was.automatic()));
    return store.cases().edited(session, back, edits, was.edited(), "undid: " + edit.what());
  }

  /** As in ": FITC-A into PE-A from 12.00% to 14.50%". */
  private static String changes(EventTable table, @Nullable Spillover now) {
    Spillover was = table.spillover().orElse(null);
    if (was == null || now == null || !was.channels().equals(now.channels())) {
      return "";
    }
    List<String> changes = new ArrayList<>();
    double[][] from = was.matrix();
    double[][] to = now.matrix();
    List<String> names =
        now.channels().stream().map(channel -> table.channels().get(channel).name()).toList();
    for (int dye = 0; dye < names.size(); dye++) {
      for (int detector = 0; detector < names.size(); detector++) {
        if (Math.abs(from[dye][detector] - to[dye][detector]) >= 5e-5) {
          changes.add(
              String.format(
                  Locale.ROOT,
                  "%s into %s from %.2f%% to %.2f%%",
                  names.get(dye),
                  names.get(detector),
                  100 * from[dye][detector],
                  100 * to[dye][detector]));
        }
      }
    }
    if (changes.size() > NAMED) {
      return ": " + changes.size() + " coefficients";
    }
    return changes.isEmpty() ? "" : ": " + String.join(", ", changes);
  }
}
