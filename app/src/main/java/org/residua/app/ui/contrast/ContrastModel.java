package org.residua.app.ui.contrast;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Tasks;
import org.residua.app.ui.shell.Work;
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

  final ObjectProperty<Optional<Job>> job = new SimpleObjectProperty<>(Optional.empty());
  final StringProperty problem = new SimpleStringProperty("");

  private final Tasks tasks;
  private final Latest live;
  private final Supplier<ContrastSettings> settings;
  private @Nullable Pairing pairing;
  private int generation;

  ContrastModel(Tasks tasks, Supplier<ContrastSettings> settings) {
    this.tasks = tasks;
    this.settings = settings;
    live = tasks.latest("Changing alpha");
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
    withSettings(chosen -> start(chosen, progress -> ready.fit(chosen, progress)));
  }

  /** As {@link #fit}, for a slider: shows no progress, and skips positions that are overtaken. */
  void follow() {
    Pairing ready = pairing;
    if (ready == null || job.get().isPresent()) {
      fit();
      return;
    }
    withSettings(chosen -> live.submit(progress -> ready.fit(chosen, progress), this::show));
  }

  private void widen() {
    if (narrowed.get().isPresent()) {
      narrowed.set(Optional.empty());
    } else {
      pair();
    }
  }

  private void pair() {
    abandon();
    pairing = null;
    result.set(Optional.empty());
    problem.set("");
    ContrastSource x = target.get().orElse(null);
    ContrastSource y = background.get().orElse(null);
    if (x == null || y == null) {
      return;
    }
    CellPopulation cells = population.get();
    ContrastSource chosenRows = narrowed.get().map(ContrastSource::of).orElse(x);
    var options = new Pairing.Options(List.of(), scaling.get(), favourNovel.get());
    withSettings(
        chosen ->
            start(chosen, progress -> chosenRows.against(y, cells, options).fit(chosen, progress)));
  }

  private void withSettings(Consumer<ContrastSettings> action) {
    ContrastSettings chosen;
    try {
      chosen = settings.get();
    } catch (IllegalArgumentException wrong) {
      problem.set(Advice.on(wrong));
      return;
    }
    problem.set("");
    action.accept(chosen);
  }

  private void start(ContrastSettings chosen, Work<Pairing.Result> work) {
    abandon();
    int asked = generation;
    Job started =
        tasks.run(
            "Fitting " + chosen.method().title(),
            work,
            fitted -> ifCurrent(asked, () -> show(fitted)));
    started.onFailure(failure -> ifCurrent(asked, () -> problem.set(Advice.on(failure))));
    started.active().subscribe(() -> ifCurrent(asked, () -> job.set(Optional.empty())));
    job.set(Optional.of(started));
  }

  private void ifCurrent(int asked, Runnable action) {
    if (asked == generation) {
      action.run();
    }
  }

  private void abandon() {
    generation++;
    live.discard();
    job.get().ifPresent(Job::stop);
    job.set(Optional.empty());
  }

  private void show(Pairing.Result fitted) {
    pairing = fitted.pairing();
    result.set(Optional.of(fitted));
  }
}
