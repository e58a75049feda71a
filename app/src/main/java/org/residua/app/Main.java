package org.residua.app;

import java.nio.file.Path;
import java.util.List;
import org.residua.app.cli.Cli;
import org.residua.app.cli.Terminal;
import org.residua.app.ui.Desktop;

/** Starts Residua. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    VectorModule.load();
    System.exit(Cli.run(Terminal.system(), Main::openWindow, args));
  }

  /** Kept in its own method so that no JavaFX class loads for the other commands. */
  private static void openWindow(List<Path> files, boolean demo) {
    Desktop.open(files, demo);
  }
}
