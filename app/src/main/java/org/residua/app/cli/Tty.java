package org.residua.app.cli;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The terminal of this process, if it has one. Java's console is all or nothing: it is absent when
 * only the output is redirected, and knows nothing of standard error. Linux tells of each stream.
 */
@SuppressWarnings("SystemConsoleNull") // JDK 25 again gives null where there is no terminal.
final class Tty {
  private final @Nullable Console console = System.console();

  boolean hasKeyboard() {
    return isTerminal(0);
  }

  boolean showsErrors() {
    return isTerminal(2);
  }

  /** Asks, and shows nothing of what is typed. */
  char[] password(String prompt, BufferedReader in, PrintWriter err) throws IOException {
    if (console != null) {
      return Objects.requireNonNullElse(console.readPassword("%s", prompt), new char[0]);
    }
    stty("-echo");
    try {
      err.append(prompt).flush();
      return Objects.requireNonNullElse(in.readLine(), "").toCharArray();
    } finally {
      stty("echo");
      err.println();
    }
  }

  private boolean isTerminal(int stream) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/" + stream))
          .toString()
          .matches("/dev/(pts/|tty).*");
    } catch (IOException _) {
      return console != null;
    }
  }

  private static void stty(String setting) throws IOException {
    Process stty =
        new ProcessBuilder("stty", setting).redirectInput(ProcessBuilder.Redirect.INHERIT).start();
    if (stty.onExit().join().exitValue() != 0) {
      throw new IOException("the terminal cannot hide a password");
    }
  }
}
