package org.residua.app.ui.sign;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Latest;
import org.residua.app.workflow.lab.OpenSpecimen;
import org.residua.app.workflow.lab.Reports;

/** The specimen on the Sign screen. Its words are saved as they are typed. */
final class Editing {
  private final Workspace workspace;
  private final CaseInHand open;
  private final Latest reader;
  private final Consumer<Throwable> failed;
  private final ObjectProperty<Optional<OpenSpecimen>> shown =
      new SimpleObjectProperty<>(Optional.empty());

  /** Of a burst of keys, only the last is stored. */
  private final AtomicReference<@Nullable SpecimenRecord> unsaved = new AtomicReference<>();

  private volatile Interpretation stored = Interpretation.UNTOUCHED;
  private Optional<OpenSpecimen> lastRead = Optional.empty();
  private int reading;

  Editing(Workspace workspace, CaseInHand open, Consumer<Throwable> failed) {
    this.workspace = workspace;
    this.open = open;
    this.failed = failed;
    reader = workspace.shell().tasks().latest("Opening the specimen");
  }

  /** Empty while it is being read. */
  ObservableValue<Optional<OpenSpecimen>> shown() {
    return shown;
  }

  Optional<OpenSpecimen> now() {
    return shown.get();
  }

  /** Whether the present user may change the words and the level. */
  boolean allowed() {
    return workspace.session().user().has(Role.REVIEWER)
        && now()
            .filter(each -> each.record().tubes().stream().allMatch(tube -> tube.state().open()))
            .isPresent();
  }

  /** Reads the specimen anew, behind any saves that wait. */
  void read() {
    int asked = ++reading;
    Optional<OpenSpecimen> known = lastRead;
    Reports reports = workspace.lab().reports();
    reader.discard();
    shown.set(Optional.empty());
    workspace
        .shell()
        .tasks()
        .quick(
            "Opening the specimen",
            _ -> open.stored(),
            tube -> {
              if (asked == reading) {
                reader.submit(
                    progress ->
                        known
                            .map(before -> reports.specimen(tube, before, progress))
                            .orElseGet(() -> reports.specimen(tube, progress)),
                    read -> {
                      stored = read.record().saved();
                      lastRead = Optional.of(read);
                      shown.set(lastRead);
                    },
                    failed);
              }
            });
  }

  /** Reads it anew if another tube, or someone else's words, have changed it. */
  void follow() {
    now()
        .ifPresent(
            seen ->
                workspace
                    .shell()
                    .tasks()
                    .quick(
                        "Checking the specimen",
                        _ -> {
                          SpecimenRecord held =
                              workspace.lab().index().specimenOf(open.stored().record());
                          return !held.tubes().equals(seen.record().tubes())
                              || !held.saved().equals(stored);
                        },
                        changed -> {
                          if (changed
                              && now()
                                  .filter(
                                      still -> still.record().tubes().equals(seen.record().tubes()))
                                  .isPresent()) {
                            read();
                          }
                        }));
  }

  void write(Interpretation.Part part, String text) {
    try {
      now()
          .map(seen -> seen.writing(part, text))
          .ifPresent(
              changed -> {
                shown.set(Optional.of(changed));
                save(changed.record());
              });
    } catch (Refusal tooLong) {
      workspace.shell().notices().failed("Saving the interpretation", tooLong);
      // The fields go back to what was kept.
      Platform.runLater(this::read);
    }
  }

  void takeLevelFrom(CaseRecord tube) {
    now()
        .map(OpenSpecimen::record)
        .ifPresent(seen -> save(seen.with(seen.interpretation().levelFrom(tube.id()))));
    read();
  }

  /** What was on show, for work in the quick lane, which follows its saves. */
  OpenSpecimen saved(OpenSpecimen seen) {
    return seen.savedAs(stored);
  }

  private void save(SpecimenRecord changed) {
    Session session = workspace.session();
    unsaved.set(changed);
    workspace
        .shell()
        .tasks()
        .quick(
            "Saving the interpretation",
            _ -> {
              SpecimenRecord newest = unsaved.getAndSet(null);
              if (newest != null) {
                stored =
                    workspace
                        .lab()
                        .reports()
                        .save(
                            session,
                            new SpecimenRecord(newest.tubes(), stored, newest.interpretation()));
              }
              return stored;
            },
            _ -> {})
        .onFailure(
            failure -> workspace.shell().notices().failed("Saving the interpretation", failure));
  }
}
