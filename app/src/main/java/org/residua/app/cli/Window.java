package org.residua.app.cli;

import java.nio.file.Path;
import java.util.List;

/** The way to the desktop app, which the command line does not otherwise know. */
@FunctionalInterface
public interface Window {
  /** Shows the window, on the demo lab if asked, and returns when it has been closed. */
  void open(List<Path> files, boolean demo);
}
