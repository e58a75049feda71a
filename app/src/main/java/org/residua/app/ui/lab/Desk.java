package org.residua.app.ui.lab;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Tasks;
import org.residua.app.workflow.lab.CaseWork;
import org.residua.app.workflow.lab.Recipe;
import org.residua.engine.work.Progress;

/** The case in hand, which the Case, Sign and Compare screens share. It holds one at a time. */
public final class Desk {
  /** What lies on the desk. */
  public sealed interface Content permits Nothing, Opening, Unscreened, CaseInHand {}

  /** No case. */
  public record Nothing() implements Content {}

  /** A case whose events are being read or, if there is a job to show, screened again. */
  public record Opening(CaseRecord record, Optional<Job> screening) implements Content {}

  /** A case that waits to be screened, or could not be screened or read. */
  public record Unscreened(CaseRecord record, String problem) implements Content {}

  private final Workspace workspace;
  private final Tasks tasks;
  private final Latest reader;
  private final ObjectProperty<Content> content = new SimpleObjectProperty<>(new Nothing());

  Desk(Workspace workspace) {
    this.workspace = workspace;
    tasks = workspace.shell().tasks();
    reader = tasks.latest("Opening the case");
  }

  public ObservableValue<Content> content() {
    return content;
  }

  public Optional<CaseInHand> openCase() {
    return content.get() instanceof CaseInHand open ? Optional.of(open) : Optional.empty();
  }

  /** Runs when a case has been opened, or has changed, while the view is in front. */
  public void whileShowing(Node view, Runnable follow) {
    content
        .flatMap(held -> held instanceof CaseInHand open ? open.recordProperty() : null)
        .subscribe(
            (_, now) -> {
              if (now != null && view.getScene() != null) {
                follow.run();
              }
            });
  }

  /** Takes up a case in the place of the last, once every edit so far has been saved. */
  public void open(CaseRecord record) {
    afterSaves(
        record,
        now ->
            reader.submit(
                progress -> read(now, progress),
                read -> {
                  content.set(read);
                  check();
                }));
  }

  /**
   * Screens a case again, with a changed recipe or another model, and opens it.
   *
   * @param model if absent, the one that matches the file
   */
  public void rescreen(
      CaseRecord record, UnaryOperator<Recipe> change, Optional<StoredModel> model) {
    Session session = workspace.session();
    CaseWork cases = workspace.lab().cases();
    afterSaves(
        record,
        now -> {
          // Unattended, since the window may lock before the screening ends.
          Job job =
              tasks.run(
                  "Screening " + now.acquisition().fileName(),
                  progress ->
                      cases
                          .rescreen(
                              session.unattended(),
                              now,
                              change.apply(cases.recipeOf(now)),
                              model,
                              progress)
                          .record(),
                  _ -> {
                    workspace.refresh();
                    // A channel map may have answered other cases too.
                    workspace.intake().screenWaiting();
                  });
          Opening screening = new Opening(now, Optional.of(job));
          content.set(screening);
          job.active()
              .subscribe(
                  () -> {
                    if (content.get().equals(screening)) {
                      open(now);
                    }
                  });
        });
  }

  /** Opens the most urgent other case in one of these states, or else shows the worklist. */
  public void openNext(CaseRecord done, Set<CaseState> states) {
    WorklistQuery query = WorklistQuery.OPEN.in(states).atMost(2);
    tasks.quick(
        "Finding the next case",
        _ ->
            workspace.lab().index().list(query).cases().stream()
                .filter(next -> next.id() != done.id())
                .findFirst(),
        next -> {
          if (openCase().filter(open -> open.record().id() == done.id()).isEmpty()) {
            // The user has gone on to a case of their own choosing.
            return;
          }
          next.ifPresent(this::open);
          if (next.isPresent()) {
            workspace.routes().review();
          } else {
            workspace.routes().worklist();
          }
        });
  }

  public void clear() {
    reader.discard();
    content.set(new Nothing());
  }

  /**
   * Opens the case again if it was changed elsewhere: screened, joined by a file, or on another PC.
   */
  void check() {
    Content held = content.get();
    if (held instanceof CaseInHand open) {
      check(held, () -> open.stored().record());
    } else if (held instanceof Unscreened waiting) {
      check(held, waiting::record);
    }
  }

  private void check(Content held, Supplier<CaseRecord> known) {
    tasks.quick(
        "Checking the case",
        _ -> workspace.lab().index().get(known.get().id()).revision() != known.get().revision(),
        stale -> {
          if (stale && content.get().equals(held)) {
            open(known.get());
          }
        });
  }

  /**
   * Looks the case up behind any queued saves, and goes on unless another has been opened since.
   */
  private void afterSaves(CaseRecord record, Consumer<CaseRecord> next) {
    Opening opening = new Opening(record, Optional.empty());
    reader.discard();
    content.set(opening);
    tasks
        .quick(
            "Opening the case",
            _ -> workspace.lab().index().get(record.id()),
            now -> {
              if (content.get().equals(opening)) {
                next.accept(now);
              }
            })
        .onFailure(
            failure -> {
              if (content.get().equals(opening)) {
                content.set(new Unscreened(record, Advice.on(failure)));
              }
            });
  }

  private Content read(CaseRecord record, Progress progress) {
    if (record.analysis() == null || record.state() == CaseState.IMPORTED) {
      return new Unscreened(
          record, record.problem().isEmpty() ? "" : Advice.sentence(record.problem()));
    }
    try {
      return new CaseInHand(workspace, workspace.lab().cases().open(record.id(), progress));
    } catch (RuntimeException | OutOfMemoryError failure) {
      return new Unscreened(record, Advice.on(failure));
    }
  }
}
