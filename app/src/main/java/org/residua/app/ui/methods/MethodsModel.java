package org.residua.app.ui.methods;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import org.residua.app.ui.shell.Work;
import org.residua.app.workflow.compare.Comparing;
import org.residua.engine.compare.Checkpoint;
import org.residua.engine.compare.Comparison;
import org.residua.engine.compare.Experiment;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.MethodResult;
import org.residua.engine.compute.Device;

/** A comparison as far as it has come. The methods that finished stay if it is cancelled. */
final class MethodsModel {
  final ObservableList<MethodResult> results = FXCollections.observableArrayList();

  /** Of the run that is under way, and of the best run once a method has finished. */
  final ObservableMap<Method, List<Checkpoint>> curves = FXCollections.observableHashMap();

  /** Present from the moment that the labels have been read. */
  final ObjectProperty<Optional<BitSet>> positive = new SimpleObjectProperty<>(Optional.empty());

  final ObjectProperty<Optional<Comparison>> finished =
      new SimpleObjectProperty<>(Optional.empty());

  void clear() {
    finished.set(Optional.empty());
    results.clear();
    curves.clear();
    positive.set(Optional.empty());
  }

  /** The work of a comparison, which shows itself here as it goes. */
  Work<Comparison> work(Supplier<Comparing> plan, Supplier<Device> device, Executor window) {
    clear();
    Experiment.Watcher watcher =
        new Experiment.Watcher() {
          @Override
          public void reached(Method method, int repeat, Checkpoint point) {
            window.execute(() -> extend(method, point));
          }

          @Override
          public void finished(MethodResult result) {
            window.execute(
                () -> {
                  curves.put(result.method(), result.best().curve());
                  results.add(result);
                });
          }
        };
    return progress -> {
      Comparing comparing = plan.get();
      window.execute(() -> positive.set(Optional.of(comparing.file().positive())));
      return comparing.run(device.get(), watcher, progress);
    };
  }

  /** A step that was already passed means that a repeat has begun. */
  private void extend(Method method, Checkpoint point) {
    List<Checkpoint> curve = new ArrayList<>(curves.getOrDefault(method, List.of()));
    if (!curve.isEmpty() && curve.getLast().step() >= point.step()) {
      curve.clear();
    }
    curve.add(point);
    curves.put(method, curve);
  }
}
