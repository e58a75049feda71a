package org.residua.app.cli;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.engine.work.Progress;

/** The three standard streams, and whether a person is watching them. */
public final class Terminal {
  private final BufferedReader in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final @Nullable Console console;
  private String shown = "";

  /** Streams that no person watches, as in a script or a test. */
  public Terminal(Reader in, PrintWriter out, PrintWriter err) {
    this(in, out, err, null);
  }

  private Terminal(Reader in, PrintWriter out, PrintWriter err, @Nullable Console console) {
    this.in = new BufferedReader(in);
    this.out = out;
    this.err = err;
    this.console = console;
  }

  /** The streams of this process. */
  public static Terminal system() {
    return new Terminal(
        new InputStreamReader(System.in, StandardCharsets.UTF_8),
        new PrintWriter(System.out, true, System.out.charset()),
        new PrintWriter(System.err, true, System.err.charset()),
        System.console());
  }

  /** Standard output, with any progress line taken away first. */
  public PrintWriter out() {
    show("");
    return out;
  }

  /** Standard error, with any progress line taken away first. */
  public PrintWriter err() {
    show("");
    return err;
  }

  /** One line that rewrites itself on a terminal, and nothing anywhere else. */
  public Progress progress() {
    if (console == null) {
      return Progress.NONE;
    }
    return (stage, fraction) ->
        show(String.format(Locale.ROOT, "%3.0f%%  %.70s", 100 * fraction, stage));
  }

  /** Says on one line why an input was refused. */
  public void refuse(Throwable failure) {
    err().println("residua: " + Failures.describe(failure));
  }

  /** Asks without echo on a terminal, and takes the next line of standard input elsewhere. */
  char[] password(String prompt) throws IOException {
    show("");
    if (console != null) {
      char[] typed = console.readPassword("%s: ", prompt);
      return typed == null ? new char[0] : typed;
    }
    String line = in.readLine();
    return line == null ? new char[0] : line.toCharArray();
  }

  /** A password to set, which a person types twice. */
  char[] newPassword(String login) throws IOException {
    char[] first = password("New password of " + login);
    if (console != null && !Arrays.equals(first, password("The same again"))) {
      throw new Refusal("the two passwords differ");
    }
    return first;
  }

  private synchronized void show(String line) {
    if (!line.equals(shown)) {
      err.print("\r" + " ".repeat(shown.length()) + "\r" + line);
      err.flush();
      shown = line;
    }
  }
}
