package org.residua.app.ui.worklist;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Latest;
import org.residua.app.workflow.office.CaseIndex;

/** Which cases the worklist shows, and in what order. The store does the searching and sorting. */
final class WorklistModel {
  private static final int PAGE = 200;

  /** The states that a filter lets through. */
  enum Filter {
    OPEN("Open", CaseState.unfinished()),
    TO_CHECK("To check", EnumSet.of(CaseState.IMPORTED, CaseState.ANALYSED, CaseState.RETURNED)),
    TO_SIGN("To sign", EnumSet.of(CaseState.SUBMITTED, CaseState.AMENDED)),
    SIGNED("Signed", EnumSet.of(CaseState.SIGNED)),
    ALL("All", EnumSet.allOf(CaseState.class));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Copied into an unmodifiable set.
    private final Set<CaseState> states;

    Filter(String title, Set<CaseState> states) {
      this.title = title;
      this.states = Set.copyOf(states);
    }

    String title() {
      return title;
    }
  }

  private record Found(CaseIndex.Matches page, boolean emptyLab) {}

  final ObservableList<CaseRecord> rows = FXCollections.observableArrayList();
  final StringProperty search = new SimpleStringProperty("");
  final ObjectProperty<Filter> filter = new SimpleObjectProperty<>(Filter.OPEN);
  final BooleanProperty more = new SimpleBooleanProperty();
  final BooleanProperty emptyLab = new SimpleBooleanProperty();

  private final Workspace workspace;
  private final Latest reader;
  private final Consumer<Runnable> keepingSelection;
  private WorklistQuery.Order order = WorklistQuery.Order.URGENCY;
  private boolean reversed;
  private boolean widened;
  private int limit = PAGE;

  /** The consumer runs each replacement of the rows, and can restore a selection after it. */
  WorklistModel(Workspace workspace, Consumer<Runnable> keepingSelection) {
    this.workspace = workspace;
    this.keepingSelection = keepingSelection;
    reader = workspace.shell().tasks().latest("Reading the worklist");
    search.subscribe(
        (before, now) -> {
          // Someone who looks for a patient means all of their cases.
          if (before.isBlank() && !now.isBlank() && filter.get() == Filter.OPEN) {
            filter.set(Filter.ALL);
            widened = true;
          } else if (now.isBlank() && widened) {
            filter.set(Filter.OPEN);
          }
          restart();
        });
    filter.subscribe(
        (_, _) -> {
          widened = false;
          restart();
        });
  }

  void sortBy(WorklistQuery.Order column, boolean descending) {
    if (column != order || descending != reversed) {
      order = column;
      reversed = descending;
      restart();
    }
  }

  void showMore() {
    limit += PAGE;
    load();
  }

  void load() {
    WorklistQuery query =
        new WorklistQuery(search.get(), filter.get().states, order, reversed, limit);
    CaseIndex worklist = workspace.lab().index();
    reader.submit(
        _ -> {
          CaseIndex.Matches page = worklist.list(query);
          return new Found(
              page,
              page.cases().isEmpty()
                  && worklist.list(WorklistQuery.ALL.atMost(1)).cases().isEmpty());
        },
        found -> {
          if (!rows.equals(found.page().cases())) {
            keepingSelection.accept(() -> rows.setAll(found.page().cases()));
          }
          more.set(found.page().more());
          emptyLab.set(found.emptyLab());
        });
  }

  private void restart() {
    limit = PAGE;
    load();
  }
}
