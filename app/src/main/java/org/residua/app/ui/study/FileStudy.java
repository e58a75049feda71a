package org.residua.app.ui.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Shortcut;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.result.Analysis;

/**
 * A screen that runs one long job on one file. Another file ends the job and clears its results.
 */
public abstract class FileStudy implements Screen {
  protected final EventChooser file;
  protected final Running running;

  /** Starts the job, once there is a file and no job is under way. */
  protected final Button start;

  @SuppressWarnings("this-escape") // Only the user's actions call back, long after construction.
  protected FileStudy(Shell shell, Supplier<Optional<Analysis>> desk, String verb) {
    file = new EventChooser(shell, desk);
    running = new Running(shell.tasks());
    start = Controls.primary(verb, Feather.PLAY, this::run);
    start
        .disableProperty()
        .bind(file.present().flatMap(chosen -> running.busy().map(busy -> busy || !chosen)));
    file.chosen()
        .subscribe(
            () -> {
              running.stop();
              clear();
            });
  }

  protected abstract void run();

  protected abstract void clear();

  @Override
  public void shown() {
    file.refresh();
  }

  @Override
  public boolean dropped(List<Path> files) {
    file.read(files);
    return true;
  }

  @Override
  public List<Shortcut> shortcuts() {
    return List.of(Shortcut.of("Shortcut+R", start.getText(), start::fire));
  }
}
