package org.residua.app.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.residua.app.records.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.engine.work.Progress;

/** The three standard streams, and whether a person is watching them. */
public final class Terminal {
  private final BufferedReader in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Optional<Tty> tty;
  private String shown = "";

  /** Streams that no person watches, as in a script or a test. */
  public Terminal(Reader in, PrintWriter out, PrintWriter err) {
    this(in, out, err, Optional.empty());
  }

  private Terminal(Reader in, PrintWriter out, PrintWriter err, Optional<Tty> tty) {
    this.in = new BufferedReader(in);
    this.out = out;
    this.err = err;
    this.tty = tty;
  }

  /** The streams of this process. */
  public static Terminal system() {
    return new Terminal(
        new InputStreamReader(System.in, StandardCharsets.UTF_8),
        new PrintWriter(System.out, true, System.out.charset()),
        new PrintWriter(System.err, true, System.err.charset()),
        Optional.of(new Tty()));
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
    if (tty.filter(Tty::showsErrors).isEmpty()) {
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
    if (typedByPerson()) {
      return tty.orElseThrow().password(prompt + ": ", in, err);
    }
    String line = in.readLine();
    return line == null ? new char[0] : line.toCharArray();
  }

  /** A password to set, which a person types twice. */
  char[] newPassword(String login) throws IOException {
    char[] first = password("New password of " + login);
    if (typedByPerson() && !Arrays.equals(first, password("The same again"))) {
      throw new Refusal("the two passwords differ");
    }
    return first;
  }

  private boolean typedByPerson() {
    return tty.filter(Tty::hasKeyboard).isPresent();
  }

  private synchronized void show(String line) {
    if (!line.equals(shown)) {
      err.print("\r" + " ".repeat(shown.length()) + "\r" + line);
      err.flush();
      shown = line;
    }
  }
}
