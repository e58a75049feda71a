package org.residua.app.ui.lab;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.residua.app.plot.Channels;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Notices;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.app.workflow.lab.OpenCase;
import org.residua.app.workflow.lab.Reports;
import org.residua.app.workflow.office.CaseFlow;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;

/** A screened case with its events. An edit shows at once, and is saved as it is made. */
public final class CaseInHand implements Desk.Content {
  private final Workspace workspace;
  private final Channels channels;
  private final ObjectProperty<CaseRecord> record;
  private final ObjectProperty<Analysis> analysis;
  private final Deque<List<Edit>> earlier = new ArrayDeque<>();
  private final Deque<List<Edit>> undone = new ArrayDeque<>();

  /** The case after the last finished step, which the next step in the queue must start from. */
  private volatile OpenCase stored;

  private volatile Optional<CaseRecord> prior;

  /** Set when an edit could not be saved, so that no queued step acts on what was not stored. */
  private volatile boolean unsaved;

  /** Call it away from the FX thread. */
  CaseInHand(Workspace workspace, OpenCase opened) {
    this.workspace = workspace;
    Sample sample = opened.analysis().screening().sample();
    stored = opened;
    prior = priorTo(opened.record());
    record = new SimpleObjectProperty<>(opened.record());
    analysis = new SimpleObjectProperty<>(opened.analysis());
    channels = new Channels(sample.table(), sample.panel());
    List<Edit> edits = opened.analysis().edits();
    IntStream.range(0, edits.size()).forEach(count -> earlier.add(edits.subList(0, count)));
  }

  public ObservableValue<CaseRecord> recordProperty() {
    return record;
  }

  public CaseRecord record() {
    return record.get();
  }

  public ObservableValue<Analysis> analysisProperty() {
    return analysis;
  }

  /** With every edit so far, saved or about to be. */
  public Analysis analysis() {
    return analysis.get();
  }

  /** As it is in the store. Work in the quick lane sees every edit that was made before it. */
  public OpenCase stored() {
    return stored;
  }

  public Channels channels() {
    return channels;
  }

  /** The patient's last signed case before this one. */
  public Optional<CaseRecord> prior() {
    return prior;
  }

  /** Whether an edit could not be saved. Any thread may ask. */
  public boolean unsaved() {
    return unsaved;
  }

  public boolean editable() {
    return CaseFlow.mayChange(workspace.session().user(), record());
  }

  public boolean canReset() {
    return editable() && !analysis().edits().equals(analysis().matrixEdit());
  }

  public boolean canUndo() {
    return editable() && !earlier.isEmpty();
  }

  public boolean canRedo() {
    return editable() && !undone.isEmpty();
  }

  /**
   * Applies edits as one step, if the case can be changed.
   *
   * @throws IllegalArgumentException with words for the user, if the counts forbid it
   */
  public void edit(Edit... edits) {
    moveOn(
        analysis()
            .withEdits(Stream.concat(analysis().edits().stream(), Stream.of(edits)).toList()));
  }

  /** Goes back to the automatic result, which can itself be undone. */
  public void reset() {
    if (canReset()) {
      moveOn(analysis().withEdits(analysis().matrixEdit()));
    }
  }

  public void undo() {
    if (canUndo() && earlier.getLast().isEmpty() && !analysis().matrixEdit().isEmpty()) {
      // Other values of every event come back, so the case is opened anew.
      earlier.clear();
      workspace
          .shell()
          .tasks()
          .quick(
              "Undoing the change of matrix",
              advance((session, open) -> workspace.lab().cases().save(session, open, List.of())),
              _ -> {});
      workspace.desk().open(record());
    } else if (canUndo()) {
      undone.add(analysis().edits());
      show(analysis().withEdits(earlier.removeLast()));
    }
  }

  public void redo() {
    if (canRedo()) {
      earlier.add(analysis().edits());
      show(analysis().withEdits(undone.removeLast()));
    }
  }

  /** A step in the case's life as work for the quick lane, where it follows any unsaved edits. */
  public Work<CaseRecord> step(BiFunction<Session, CaseRecord, CaseRecord> change) {
    return advance((session, open) -> open.at(change.apply(session, open.record())));
  }

  /** Like {@link #step}, for signing and voiding, which may leave a message undelivered. */
  public Work<CaseRecord> conclude(BiFunction<Session, OpenCase, Reports.Done> change) {
    Notices notices = workspace.shell().notices();
    return advance(
        (session, open) -> {
          Reports.Done done = change.apply(session, open);
          done.warning()
              .ifPresent(
                  why ->
                      Platform.runLater(
                          () -> notices.warn("The HL7 message is waiting", Advice.sentence(why))));
          return open.at(done.record());
        });
  }

  private Work<CaseRecord> advance(BiFunction<Session, OpenCase, OpenCase> change) {
    Session session = workspace.session();
    return _ -> {
      if (unsaved) {
        throw new Refusal("an earlier correction was not saved; check the case and try again");
      }
      OpenCase before = stored;
      OpenCase after = change.apply(session, before);
      stored = after;
      if (after.record().patient() != before.record().patient()
          || !after.record().identity().equals(before.record().identity())) {
        prior = priorTo(after.record());
      }
      Platform.runLater(
          () -> {
            record.set(after.record());
            workspace.refresh();
          });
      return after.record();
    };
  }

  private Optional<CaseRecord> priorTo(CaseRecord now) {
    return workspace.lab().history(now.patient()).previous(now);
  }

  private void moveOn(Analysis next) {
    if (editable()) {
      earlier.add(analysis().edits());
      undone.clear();
      show(next);
    }
  }

  private void show(Analysis next) {
    analysis.set(next);
    Work<CaseRecord> save =
        advance(
            (session, open) -> {
              try {
                return workspace.lab().cases().save(session, open, next.edits());
              } catch (RuntimeException | OutOfMemoryError failure) {
                unsaved = true;
                throw failure;
              }
            });
    Shell shell = workspace.shell();
    shell
        .tasks()
        .quick("Saving the correction", save, _ -> {})
        .onFailure(
            failure -> {
              shell.notices().failed("Saving the correction", failure);
              if (workspace.desk().openCase().equals(Optional.of(this))) {
                workspace.desk().open(record());
              }
            });
  }
}
