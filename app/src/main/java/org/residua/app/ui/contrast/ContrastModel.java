package org.residua.app.ui.contrast;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Tasks;
import org.residua.app.ui.study.Running;
import org.residua.app.workflow.contrast.ContrastSource;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.Scaling;
import org.residua.engine.contrast.sets.CellPopulation;
import org.residua.engine.contrast.sets.DataSet;
import org.residua.engine.contrast.sets.Pairing;

/**
 * What is contrasted with what, and the fit of it. Any change starts a new fit in the background.
 */
final class ContrastModel {
  final ObjectProperty<Optional<ContrastSource>> target =
      new SimpleObjectProperty<>(Optional.empty());
  final ObjectProperty<Optional<ContrastSource>> background =
      new SimpleObjectProperty<>(Optional.empty());
  final ObjectProperty<CellPopulation> population =
      new SimpleObjectProperty<>(CellPopulation.B_LINEAGE);
  final ObjectProperty<Scaling> scaling = new SimpleObjectProperty<>(Scaling.AUTOMATIC);
  final BooleanProperty favourNovel = new SimpleBooleanProperty(true);

  /** Lassoed rows that stand in the place of the target's population. */
  final ObjectProperty<Optional<DataSet>> narrowed = new SimpleObjectProperty<>(Optional.empty());

  /** Empty from the moment that the sets change, so that no plot outlives its data. */
  final ObjectProperty<Optional<Pairing.Result>> result =
      new SimpleObjectProperty<>(Optional.empty());

  final Running running;

  /** Whether the last fit that was asked for has yet to arrive. */
  final BooleanProperty awaited = new SimpleBooleanProperty();

  private final Latest live;
  private final Supplier<ContrastSettings> settings;
  private @Nullable Pairing pairing;

  ContrastModel(Tasks tasks, Supplier<ContrastSettings> settings) {
    running = new Running(tasks);
    this.settings = settings;
    live = tasks.latest("Changing the strength");
    target.subscribe(this::widen);
    population.subscribe(this::widen);
    List.of(background, scaling, favourNovel, narrowed)
        .forEach(choice -> choice.addListener((_, _, _) -> pair()));
  }

  void swap() {
    Optional<ContrastSource> first = target.get();
    target.set(background.get());
    background.set(first);
  }

  /** Contrasts these rows of the present target alone. */
  void narrow(BitSet rows) {
    result
        .get()
        .map(shown -> shown.pairing().target())
        .ifPresent(
            set ->
                narrowed.set(
                    Optional.of(
                        set.select(rows)
                            .titled("Selection of " + target.get().orElseThrow().title()))));
  }

  /** Fits with the present settings, in the place of any fit that is under way. */
  void fit() {
    Pairing ready = pairing;
    if (ready == null) {
      pair();
      return;
    }
    start(() -> ready);
  }

  /** As {@link #fit}, for a slider: shows no progress, and skips positions that are overtaken. */
  void follow() {
    Pairing ready = pairing;
    if (ready == null || awaited.get()) {
      fit();
      return;
    }
    ContrastSettings chosen = settings.get();
    live.submit(progress -> ready.fit(chosen, progress), this::show);
  }

  private void widen() {
    if (narrowed.get().isPresent()) {
      narrowed.set(Optional.empty());
    } else {
      pair();
    }
  }

  private void pair() {
    live.discard();
    running.stop();
    awaited.set(false);
    pairing = null;
    result.set(Optional.empty());
    ContrastSource x = target.get().orElse(null);
    ContrastSource y = background.get().orElse(null);
    if (x == null || y == null) {
      return;
    }
    CellPopulation cells = population.get();
    ContrastSource chosenRows = narrowed.get().map(ContrastSource::of).orElse(x);
    var options = new Pairing.Options(List.of(), scaling.get(), favourNovel.get());
    start(() -> chosenRows.against(y, cells, options));
  }

  private void start(Supplier<Pairing> sets) {
    live.discard();
    awaited.set(true);
    running.start(
        "Working out the contrast",
        _ -> {
          ContrastSettings chosen = settings.get();
          return progress -> sets.get().fit(chosen, progress);
        },
        this::show);
  }

  private void show(Pairing.Result fitted) {
    awaited.set(false);
    pairing = fitted.pairing();
    result.set(Optional.of(fitted));
  }
}
