package org.residua.app.ui.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.MenuItem;
import org.residua.app.plot.Colouring;
import org.residua.app.plot.Pair;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PairMenus;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.study.Running;
import org.residua.app.workflow.lab.PatientHistory;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.result.Analysis;
import org.residua.engine.work.Progress;

/**
 * The samples being compared. The first sets the axes, the latent space and whose trend is shown.
 */
final class CompareModel {
  private static final int MOST = 4;

  final Workspace workspace;
  final ObservableList<Compared> samples = FXCollections.observableArrayList();
  final Running loading;
  final ObjectProperty<Colouring> colouring = new SimpleObjectProperty<>(Colouring.POPULATIONS);

  /** The pairs that the user has put in the place of the usual ones, by column. */
  final ObjectProperty<Map<Integer, Pair>> chosenPairs = new SimpleObjectProperty<>(Map.of());

  private List<String> panel = List.of();

  CompareModel(Workspace workspace) {
    this.workspace = workspace;
    loading = new Running(workspace.shell().tasks());
    // Subscribed before any view, which must never apply one panel's pairs to another.
    samples.subscribe(
        () -> {
          List<String> now =
              samples.stream()
                  .limit(1)
                  .flatMap(each -> each.channels().panel().channels().stream())
                  .map(PanelChannel::use)
                  .toList();
          if (!now.isEmpty() && !now.equals(panel)) {
            panel = now;
            chosenPairs.set(Map.of());
          }
        });
  }

  /** The marker plots' pairs, in the first sample's channels. */
  List<Pair> pairs() {
    List<Pair> pairs =
        new ArrayList<>(SharedAxes.usualPairs(samples.getFirst().channels().panel()));
    chosenPairs.get().forEach(pairs::set);
    return pairs;
  }

  List<MenuItem> pairMenus(int column) {
    return PairMenus.of(
        samples.getFirst().channels(),
        pairs().get(column),
        pair -> {
          Map<Integer, Pair> chosen = new HashMap<>(chosenPairs.get());
          chosen.put(column, pair);
          chosenPairs.set(chosen);
        });
  }

  Optional<CaseRecord> first() {
    return samples.stream().findFirst().map(Compared::record);
  }

  /**
   * Starts afresh from a case, with its patient's previous and diagnostic samples and a control.
   */
  void startFrom(CaseRecord record, Analysis analysis) {
    samples.clear();
    load(
        progress -> {
          PatientHistory history = workspace.lab().history(record.patient());
          Optional<CaseRecord> previous =
              history.cases().stream()
                  .takeWhile(other -> other.id() != record.id())
                  .filter(other -> other.result().isPresent())
                  .reduce((_, later) -> later);
          Optional<CaseRecord> control =
              workspace.lab().index().controlRuns().reversed().stream()
                  .filter(run -> run.acquisition().panel().equals(record.acquisition().panel()))
                  .filter(run -> run.result().isPresent() && run.id() != record.id())
                  .findFirst();
          List<CaseRecord> others =
              Stream.of(previous, history.diagnosis(record), control)
                  .flatMap(Optional::stream)
                  .distinct()
                  .toList();
          return Stream.concat(
                  Stream.of(Compared.of(record, analysis)), read(others, progress).stream())
              .toList();
        });
  }

  /** Adds a sample, in the place of the last if there is no room. */
  void add(CaseRecord record) {
    if (samples.stream().noneMatch(each -> each.record().id() == record.id())) {

      load(progress -> read(List.of(record), progress));
    }
  }

  private List<Compared> read(List<CaseRecord> records, Progress progress) {
    List<Compared> read = new ArrayList<>();
    for (CaseRecord record : records) {
      double share = 1.0 / records.size();
      Progress part = progress.part(read.size() * share, (read.size() + 1) * share);
      read.add(Compared.of(record, workspace.lab().cases().open(record.id(), part).analysis()));
    }
    return read;
  }

  private void load(Work<List<Compared>> work) {
    loading.start(
        "Reading the samples",
        _ -> work,
        read -> {
          List<Compared> kept = samples.subList(0, Math.min(samples.size(), MOST - read.size()));
          samples.setAll(Stream.concat(kept.stream(), read.stream()).toList());
        });
  }
}
