package org.residua.app.ui.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.residua.app.records.filing.Filing;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.Refusal;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.Imported;
import org.residua.app.workflow.lab.Importer;
import org.residua.app.workflow.lab.WatchedFolder;
import org.residua.fcs.ReadOptions;

/** Takes files into the lab, by hand or from the watched folder, and keeps the screening going. */
public final class Intake {
  private static final int LONGEST_PAUSE = 60;

  private final Workspace workspace;
  private final Shell shell;
  private final Latest watcher;
  private final DoubtfulFiles doubtful;
  private final ObservableList<Imported.Refused> refused = FXCollections.observableArrayList();
  private final BooleanProperty screening = new SimpleBooleanProperty();
  private boolean moreArrived;
  private int pause;
  private int secondsToRetry;
  private Optional<WatchedFolder> watched = Optional.empty();
  private String watchedAs = "";

  Intake(Workspace workspace) {
    this.workspace = workspace;
    shell = workspace.shell();
    doubtful = new DoubtfulFiles(shell, this::take);
    watcher = shell.tasks().latest("Reading the watched folder");
    workspace.everySecond(this::watch);
    workspace.everySecond(this::retry);
  }

  /** The files that were left out, until the user dismisses them. */
  public ObservableList<Imported.Refused> refused() {
    return refused;
  }

  public ObservableValue<Boolean> screening() {
    return screening;
  }

  public void chooseFiles() {
    take(shell.picker().files("Open files", FilePicker.Filter.EVENTS));
  }

  public void chooseFolder() {
    shell.picker().folder("Import a folder").ifPresent(folder -> take(List.of(folder)));
  }

  /** Imports files and folders. A lone file opens as soon as it has a result. */
  public void take(List<Path> paths) {
    take(paths, new DoubtfulFiles.Attempt(paths, ReadOptions.DEFAULTS));
  }

  private void take(List<Path> paths, DoubtfulFiles.Attempt attempt) {
    if (paths.isEmpty()) {
      return;
    }
    Session session = workspace.session();
    workspace.routes().worklist();
    shell
        .tasks()
        .run(
            "Importing "
                + (paths.size() == 1
                    ? paths.getFirst().getFileName()
                    : Words.count(paths.size(), "item")),
            progress ->
                workspace
                    .lab()
                    .importer()
                    .run(
                        session,
                        Importer.Request.of(paths).readAs(attempt.answers(), attempt.dropped()),
                        progress,
                        each -> Platform.runLater(() -> arrived(each, attempt))),
            this::imported)
        // Not before, so that a diagnostic sample or a heavy tube is there to be screened first.
        .active()
        .subscribe(this::screenWaiting);
  }

  /** Asks the question that kept a file out, and imports every file that its answer settles. */
  public void answer(Imported.Refused file) {
    doubtful.ask(file, refused);
  }

  /** Screens every case that waits, unless that is under way. */
  public void screenWaiting() {
    moreArrived = screening.get();
    if (!screening.get()) {
      screening.set(true);
      Job job =
          shell
              .tasks()
              .queue(
                  "Screening",
                  progress ->
                      workspace
                          .lab()
                          .screening()
                          .runWaiting(progress, _ -> Platform.runLater(workspace::refresh)),
                  _ -> Platform.runLater(this::screenLatecomers));
      job.onFailure(this::interrupted);
      job.active().subscribe(() -> screening.set(false));
    }
  }

  /** An outage is told once, and waited out with ever longer pauses. */
  private void interrupted(Throwable failure) {
    boolean outage = failure instanceof Refusal.Outage;
    if (!outage || pause == 0) {
      shell.notices().failed("Screening", failure);
    }
    pause = outage ? Math.clamp(2L * pause, 1, LONGEST_PAUSE) : 0;
    secondsToRetry = pause;
  }

  private void retry() {
    if (secondsToRetry > 0 && --secondsToRetry == 0) {
      screenWaiting();
    }
  }

  private void screenLatecomers() {
    pause = 0;
    if (moreArrived) {
      screenWaiting();
    }
  }

  private void arrived(Imported file, DoubtfulFiles.Attempt attempt) {
    if (file instanceof Imported.Refused left) {
      refused.removeIf(
          old -> old.equals(left) || (old.doubt().isPresent() && old.file().equals(left.file())));
      doubtful.note(left, attempt);
      refused.add(left);
    } else {
      refused.removeIf(left -> left.file().equals(((Imported.Kept) file).file()));
      workspace.refresh();
    }
  }

  private void imported(List<Imported> all) {
    List<Imported.Kept> kept =
        all.stream()
            .filter(Imported.Kept.class::isInstance)
            .map(Imported.Kept.class::cast)
            .toList();
    Map<Filing.Fate, Long> fates =
        kept.stream()
            .collect(
                Collectors.groupingBy(Imported.Kept::fate, TreeMap::new, Collectors.counting()));
    if (!kept.isEmpty()) {
      shell
          .notices()
          .done(fates.entrySet().stream().map(Intake::words).collect(Collectors.joining(", ")));
    }
    // A slow import must not swap the case under someone who has gone on working.
    if (all.size() == 1 && kept.size() == 1 && workspace.routes().atWorklist()) {
      workspace.desk().open(kept.getFirst().into());
      workspace.routes().review();
    }
    refused.stream()
        .filter(left -> left.doubt().isPresent() && all.contains(left))
        .findFirst()
        .ifPresent(this::answer);
  }

  private static String words(Map.Entry<Filing.Fate, Long> fate) {
    return switch (fate.getKey()) {
      case NEW_CASE -> Words.count(fate.getValue(), "new case");
      case JOINED -> Words.count(fate.getValue(), "file") + " added to an open case";
      case DUPLICATE -> Words.count(fate.getValue(), "file") + " already in the lab";
    };
  }

  private void watch() {
    String folder = workspace.settings().get(Setting.WATCHED_FOLDER);
    String wanted = folder + "\n" + workspace.session().login();
    if (!wanted.equals(watchedAs) && !workspace.session().locked()) {
      watchedAs = wanted;
      watched = Optional.empty();
      if (!folder.isEmpty()) {
        Session session = workspace.session();
        shell
            .tasks()
            .quick(
                "Watching the folder",
                _ -> workspace.lab().watch(session, Path.of(folder)),
                source -> watched = wanted.equals(watchedAs) ? Optional.of(source) : watched);
      }
    }
    watched.ifPresent(
        source ->
            watcher.poll(
                _ -> source.poll(),
                found -> {
                  var attempt =
                      new DoubtfulFiles.Attempt(List.of(Path.of(folder)), ReadOptions.DEFAULTS);
                  found.forEach(each -> arrived(each, attempt));
                  if (!found.isEmpty()) {
                    screenWaiting();
                  }
                }));
  }
}
