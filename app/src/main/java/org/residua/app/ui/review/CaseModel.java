package org.residua.app.ui.review;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Colouring;
import org.residua.app.plot.Layers;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Scope;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.Selection;
import org.residua.app.ui.plotview.Tool;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.result.MrdResult;

/** One case as it is being looked at: its plots as they are coloured now, and the selection. */
final class CaseModel implements AutoCloseable {
  final Workspace workspace;
  final CaseInHand open;
  final Viewing viewing;
  final Selection selection = new Selection(List.of(Tool.values()));
  final PreGates gates;

  /** True from the moment that a gate is let go until its edits are made. */
  final BooleanProperty gating = new SimpleBooleanProperty();

  private final ObjectProperty<Optional<CasePlots>> plots =
      new SimpleObjectProperty<>(Optional.empty());
  private final Latest sorter;
  private boolean closed;
  private final List<Subscription> subscriptions = new ArrayList<>();

  CaseModel(Workspace workspace, CaseInHand open, Viewing viewing) {
    this.workspace = workspace;
    this.open = open;
    this.viewing = viewing;
    gates = new PreGates(open.channels(), open.analysis().screening().sample().gates());
    sorter = shell().tasks().latest("Sorting the events");
    selection.tool().bindBidirectional(viewing.tool);
    follow(
        this::sort,
        open.analysisProperty(),
        viewing.colouring,
        viewing.nearMisses,
        viewing.bCellsOnly);
  }

  Shell shell() {
    return workspace.shell();
  }

  /** Runs now and on each change, until the case is put away. */
  void follow(Runnable action, ObservableValue<?>... values) {
    if (closed) {
      return;
    }
    for (ObservableValue<?> value : values) {
      subscriptions.add(value.subscribe((_, _) -> action.run()));
    }
    action.run();
  }

  /** Gives the plots now, if they are ready, and whenever they or the other values change. */
  void followPlots(Consumer<CasePlots> action, ObservableValue<?>... values) {
    follow(
        () -> plots.get().ifPresent(action),
        Stream.concat(Stream.of(plots), Stream.of(values)).toArray(ObservableValue[]::new));
  }

  /**
   * Long work for one of the case's views, which stores nothing and stops when the case is put
   * away.
   */
  <T> Job run(String title, Work<T> work, Consumer<T> done) {
    Job job =
        shell()
            .tasks()
            .run(
                title,
                work,
                result -> {
                  if (!closed) {
                    done.accept(result);
                  }
                });
    subscriptions.add(job.harmless()::stop);
    return job;
  }

  /** The usual scope, unless the user wants B cells alone. */
  Scope narrowed(Scope usual) {
    return viewing.bCellsOnly.get() ? Scope.B_CELLS : usual;
  }

  Pair narrowed(Pair pair) {
    return new Pair(pair.x(), pair.y(), narrowed(pair.scope()));
  }

  /** The selected events that are among these. */
  BitSet selected(BitSet among) {
    BitSet both = (BitSet) selection.rows().get().clone();
    both.and(among);
    return both;
  }

  /** Makes the correction that the selection stands for, if it changes anything. */
  void correct(Correction correction) {
    BitSet events = correction.events(this);
    if (open.editable() && !events.isEmpty()) {
      open.edit(correction.edit(events));
      selection.clear();
    }
  }

  /** Makes the corrections that moving a gate stands for, and says what they did to the counts. */
  void moveGate(Pair pair, Outline to) {
    Analysis before = open.analysis();
    gating.set(true);
    Job job =
        shell()
            .tasks()
            .quick(
                "Moving the gate",
                _ -> gates.move(pair, to, before),
                edits -> {
                  if (closed || !before.equals(open.analysis())) {
                    shell()
                        .notices()
                        .warn(
                            "The gate was not moved", "The case changed meanwhile. Move it again.");
                  } else if (edits.isEmpty()) {
                    shell().notices().done("No event entered or left the gates");
                  } else {
                    open.edit(edits.toArray(Edit[]::new));
                    MrdResult after = open.analysis().result();
                    shell()
                        .notices()
                        .done(
                            String.format(
                                    Locale.ROOT,
                                    "Gate moved: %+,d leukocytes, %+,d CLL cells",
                                    after.leukocytes() - before.result().leukocytes(),
                                    after.cllCells() - before.result().cllCells())
                                .replace('-', '−'));
                  }
                });
    job.active().subscribe(() -> gating.set(false));
  }

  @Override
  public void close() {
    closed = true;
    subscriptions.forEach(Subscription::unsubscribe);
    selection.tool().unbindBidirectional(viewing.tool);
    sorter.discard();
  }

  private void sort() {
    Analysis analysis = open.analysis();
    boolean nearMisses = viewing.nearMisses.get();
    Colouring colouring = viewing.colouring.get();
    sorter.submit(
        _ ->
            Optional.of(
                new CasePlots(
                    open.channels(), Layers.of(analysis, nearMisses).coloured(colouring))),
        plots::set);
  }
}
