package org.residua.app.cli;

import java.io.Console;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jline.terminal.Attributes;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/**
 * The terminal of this process, if it has one. Java's console is all or nothing: it is absent when
 * only the output is redirected, and knows nothing of standard error. JLine tells of each stream.
 */
@SuppressWarnings("SystemConsoleNull") // JDK 25 again gives null where there is no terminal.
final class Tty {
  private static final String PROVIDER = "ffm";

  private Tty() {}

  static boolean attached(SystemStream stream) {
    try {
      return TerminalProvider.load(PROVIDER).isSystemStream(stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What a terminal can show, and UTF-8 for a file or a pipe on every system. */
  static Charset charset(SystemStream stream) {
    Charset own = (stream == SystemStream.Error ? System.err : System.out).charset();
    return own.equals(StandardCharsets.UTF_8) || attached(stream) ? own : StandardCharsets.UTF_8;
  }

  /** Asks, and shows nothing of what is typed. */
  static char[] password(String prompt) throws IOException {
    Console console = System.console();
    if (console != null) {
      return Objects.requireNonNullElse(console.readPassword("%s", prompt), new char[0]);
    }
    try (org.jline.terminal.Terminal keyboard =
        TerminalBuilder.builder()
            .provider(PROVIDER)
            .system(true)
            .dumb(false)
            .devTty(true)
            .graphemeCluster(false)
            .systemOutput(TerminalBuilder.SystemOutput.SysErr)
            .build()) {
      Attributes usual = keyboard.enterRawMode();
      try {
        keyboard.writer().append(prompt).flush();
        return line(keyboard.reader());
      } finally {
        keyboard.setAttributes(usual);
        keyboard.writer().println();
      }
    } catch (IllegalStateException e) {
      throw new IOException(
          "there is no terminal to ask for the password on; give it on standard input", e);
    }
  }

  private static char[] line(Reader keys) throws IOException {
    StringBuilder typed = new StringBuilder();
    for (int key = keys.read(); key >= 0 && key != '\r' && key != '\n'; key = keys.read()) {
      switch (key) {
        case 3, 4 -> throw new CancellationException(); // Ctrl+C and Ctrl+D
        case '\b', 127 -> typed.setLength(Math.max(0, typed.length() - 1));
        default -> typed.append((char) key);
      }
    }
    return typed.toString().toCharArray();
  }
}
