package org.residua.app.ui.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.residua.app.records.CaseRecord;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.PatientHistory;
import org.residua.engine.result.Analysis;
import org.residua.engine.work.Progress;

/**
 * The samples being compared. The first sets the axes, the latent space and whose trend is shown.
 */
final class CompareModel {
  private static final int MOST = 4;

  final Workspace workspace;
  final ObservableList<Compared> samples = FXCollections.observableArrayList();
  final ObjectProperty<Optional<Job>> loading = new SimpleObjectProperty<>(Optional.empty());

  CompareModel(Workspace workspace) {
    this.workspace = workspace;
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
              workspace.store().worklist().controlRuns().reversed().stream()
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
      if (samples.size() == MOST) {
        samples.removeLast();
      }
      load(progress -> read(List.of(record), progress));
    }
  }

  private List<Compared> read(List<CaseRecord> records, Progress progress) {
    List<Compared> read = new ArrayList<>();
    for (CaseRecord record : records) {
      progress.report(Words.day(record.date()), (double) read.size() / records.size());
      read.add(
          Compared.of(record, workspace.lab().cases().open(record.id(), Progress.NONE).analysis()));
    }
    return read;
  }

  private void load(Work<List<Compared>> work) {
    loading.get().ifPresent(Job::stop);
    List<Job> own = new ArrayList<>();
    BooleanSupplier wanted = () -> loading.get().filter(own::contains).isPresent();
    own.add(
        workspace
            .shell()
            .tasks()
            .run(
                "Reading the samples",
                work,
                read -> {
                  if (wanted.getAsBoolean()) {
                    samples.addAll(read);
                  }
                }));
    loading.set(Optional.of(own.getFirst()));
    own.getFirst()
        .active()
        .subscribe(() -> loading.set(wanted.getAsBoolean() ? Optional.empty() : loading.get()));
  }
}
