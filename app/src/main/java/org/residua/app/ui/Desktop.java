package org.residua.app.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.residua.app.ui.shell.Memory;
import org.residua.app.ui.shell.Placement;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.SystemPicker;
import org.residua.app.workflow.demo.DemoLab;
import org.residua.app.workflow.lab.LabFolders;

/** Starts JavaFX and shows the window. */
public final class Desktop {
  /** Held, since a logger that nobody holds forgets its level. */
  private static final Logger JAVAFX = Logger.getLogger("javafx");

  private Desktop() {}

  /**
   * Opens the user's lab or the demo lab, imports any files, and returns once the window is shut.
   */
  public static void open(List<Path> files, boolean demo) {
    // JavaFX warns about being on the class path, and plots use AWT's pixels but none of its
    // windows.
    JAVAFX.setLevel(Level.SEVERE);
    System.setProperty("java.awt.headless", "true");
    System.setProperty("prism.lcdtext", "false");
    ExecutorService threads =
        Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("work-", 1).factory());
    Memory memory = Memory.load(LabFolders.data().resolve("window.properties"));
    CompletableFuture<Boolean> closed = new CompletableFuture<>();
    try {
      Platform.startup(() -> Platform.setImplicitExit(false));
    } catch (UnsupportedOperationException e) {
      throw new IllegalStateException(
          "there is no display for the window; see residua --help for the commands", e);
    }
    CompletableFuture.runAsync(
            () -> {
              Stage stage = new Stage();
              Shell shell = new Shell(threads, new SystemPicker(stage), memory);
              Thread.currentThread()
                  .setUncaughtExceptionHandler(
                      (_, failure) -> shell.notices().failed("That step", failure));
              MainWindow window =
                  new MainWindow(
                      shell,
                      stage,
                      LabFolders::usual,
                      progress -> DemoLab.open(LabFolders.demo(), progress));
              stage.setOnCloseRequest(
                  request -> {
                    request.consume();
                    window.quit(() -> closed.complete(true));
                  });
              Placement.restore(stage, memory);
              window.open(demo, files);
              stage.show();
            },
            Platform::runLater)
        .thenCompose(_ -> closed)
        .join();
    Platform.exit();
    memory.save();
  }
}
