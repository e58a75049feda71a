package org.residua.app.ui.review;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Colouring;
import org.residua.app.plot.Layers;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.plot.PreGates;
import org.residua.app.plot.Scope;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.Selection;
import org.residua.app.ui.plotview.Tool;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.engine.gate.Gate;
import org.residua.engine.layout.Layout;
import org.residua.engine.layout.Tile;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.result.MrdResult;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Population;

/** One case as it is being looked at: its plots as they are coloured now, and the selection. */
final class CaseModel implements AutoCloseable {
  final Workspace workspace;
  final CaseInHand open;
  final Viewing viewing;
  final Selection selection = new Selection(List.of(Tool.values()));
  final CaseLayout layout;

  /** True from the moment that a gate is let go until its edits are made. */
  final BooleanProperty gating = new SimpleBooleanProperty();

  private final ObjectProperty<Optional<LayoutPlots>> shown =
      new SimpleObjectProperty<>(Optional.empty());
  private final Latest sorter;
  private boolean closed;

  /** A gate that is being dragged. Plots and figures follow it; the result waits. */
  private final ObjectProperty<Optional<Gate>> trial = new SimpleObjectProperty<>(Optional.empty());

  private volatile @Nullable PreGates preGates;

  private final List<Subscription> subscriptions = new ArrayList<>();

  CaseModel(Workspace workspace, CaseInHand open, Viewing viewing) {
    this.workspace = workspace;
    this.open = open;
    this.viewing = viewing;

    sorter = shell().tasks().latest("Sorting the events");
    selection.tool().bindBidirectional(viewing.tool);
    layout = new CaseLayout(this);
    follow(
        this::sort,
        trial,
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
    followShown(now -> action.accept(now.plots()), values);
  }

  /** The same with the analysis that they show, which follows a gate while it is dragged. */
  void followShown(Consumer<LayoutPlots> action, ObservableValue<?>... values) {
    follow(
        () -> shown.get().ifPresent(action),
        Stream.concat(Stream.of(shown), Stream.of(values)).toArray(ObservableValue[]::new));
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

  Tile narrowed(Tile tile) {
    boolean wider =
        !open.analysis()
            .tree()
            .find(tile.population())
            .filter(each -> each.basis() != Population.Basis.STEP)
            .isPresent();
    return viewing.bCellsOnly.get() && wider ? tile.showing(Population.B_CELLS) : tile;
  }

  Optional<LayoutPlots> shown() {
    return shown.get();
  }

  /** Makes edits as one step, or says why they cannot be made. */
  void edit(List<Edit> edits) {
    try {
      open.edit(edits.toArray(Edit[]::new));
    } catch (IllegalArgumentException refused) {
      shell().notices().warn("That cannot be done", Advice.on(refused));
    }
  }

  /** Puts other gates in the place of the case's, and keeps the plots with them. */
  void setGates(Gating gates, String what) {
    setGates(gates, what, layout.plots.get());
  }

  void setGates(Gating gates, String what, Layout plots) {
    Edit edit = new Edit.SetGates(gates, what);
    edit(
        open.analysis().layout().equals(Optional.of(plots))
            ? List.of(edit)
            : List.of(edit, new Edit.SetLayout(plots)));
  }

  /** Shows what a gate would hold at a place and, once it is let go, puts it there. */
  void drag(Gate to, boolean dropped) {

    if (!dropped) {
      trial.set(Optional.of(to));
    } else if (PreGates.owns(to)) {
      movePreGate(to);
    } else {
      setGates(open.analysis().gating().with(to), "moved the gate " + to.name());
      trial.set(Optional.empty());
    }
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

  /** The closed outline, if it lies on a plot that takes gates. */
  Optional<Selection.Drawn> keepable() {
    return selection.drawn().get().filter(drawn -> drawn.view().editor().isPresent());
  }

  void keepOutline() {
    keepable()
        .ifPresent(
            drawn -> drawn.view().editor().orElseThrow().keep(drawn.tool(), drawn.outline()));
  }

  /** Moves an automatic gate, and says what that did to the counts. */
  private void movePreGate(Gate to) {
    PreGates gates = Objects.requireNonNull(preGates);
    Analysis before = open.analysis();
    gating.set(true);
    Job job =
        shell()
            .tasks()
            .quick(
                "Moving the gate",
                _ -> gates.move(to, before),
                edit -> {
                  if (closed || !before.equals(open.analysis())) {
                    shell()
                        .notices()
                        .warn(
                            "The gate was not moved", "The case changed meanwhile. Move it again.");

                  } else {
                    open.edit(edit);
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
    job.active()
        .subscribe(
            () -> {
              gating.set(false);
              trial.set(Optional.empty());
            });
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
    Optional<Gate> tried = trial.get();
    sorter.submit(
        _ -> {
          PreGates gates =
              Objects.requireNonNullElseGet(
                  preGates, () -> new PreGates(open.channels(), analysis));
          preGates = gates;
          Analysis now =
              tried
                  .map(
                      to ->
                          analysis.with(
                              PreGates.owns(to)
                                  ? gates.move(to, analysis)
                                  : new Edit.SetGates(analysis.gating().with(to), "")))
                  .orElse(analysis);
          return Optional.of(
              new LayoutPlots(
                  now,
                  new CasePlots(open.channels(), Layers.of(now, nearMisses).coloured(colouring)),
                  gates));
        },
        shown::set);
  }
}
