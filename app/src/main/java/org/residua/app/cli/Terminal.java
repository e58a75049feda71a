package org.residua.app.cli;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.engine.work.Progress;

/** The three standard streams, and whether a person is watching them. */
public final class Terminal {
  /** A short command needs no progress line, and is spared asking whether anyone would see it. */
  private static final Duration QUIET_START = Duration.ofSeconds(2);

  private final long started = System.nanoTime();
  private final BufferedReader in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean system;
  private String shown = "";
  private @Nullable Boolean watched;

  /** Streams that no person watches, as in a script or a test. */
  public Terminal(Reader in, PrintWriter out, PrintWriter err) {
    this(in, out, err, false);
  }

  private Terminal(Reader in, PrintWriter out, PrintWriter err, boolean system) {
    this.in = new BufferedReader(in);
    this.out = out;
    this.err = err;
    this.system = system;
  }

  /** The streams of this process. */
  public static Terminal system() {
    return new Terminal(
        new InputStreamReader(System.in, StandardCharsets.UTF_8),
        writer(FileDescriptor.out, Tty.charset(SystemStream.Output)),
        writer(FileDescriptor.err, Tty.charset(SystemStream.Error)),
        true);
  }

  /**
   * {@code System.out} would hide a full disk. A reader that has had enough, as head, is no
   * failure.
   */
  private static PrintWriter writer(FileDescriptor stream, Charset charset) {
    OutputStream bytes =
        new FilterOutputStream(new FileOutputStream(stream)) {
          @Override
          public void write(byte[] text, int from, int length) throws IOException {
            try {
              out.write(text, from, length);
            } catch (IOException e) {
              if (!String.valueOf(e.getMessage()).contains("pipe")) {
                throw e;
              }
            }
          }
        };
    return new PrintWriter(bytes, true, charset);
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
    if (!system) {
      return Progress.NONE;
    }
    return (stage, fraction) -> {
      if (System.nanoTime() - started > QUIET_START.toNanos() && watched()) {
        show(String.format(Locale.ROOT, "%3.0f%%  %.70s", 100 * fraction, stage));
      }
    };
  }

  private synchronized boolean watched() {
    if (watched == null) {
      watched = Tty.attached(SystemStream.Error);
    }
    return watched;
  }

  /** Says on one line why an input was refused. */
  public void refuse(Throwable failure) {
    err().println("residua: " + Failures.describe(failure));
  }

  /** Asks without echo on a terminal, and takes the next line of standard input elsewhere. */
  char[] password(String prompt) throws IOException {
    show("");
    if (typedByPerson()) {
      return Tty.password(prompt + ": ");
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
    return system && Tty.attached(SystemStream.Input);
  }

  private synchronized void show(String line) {
    if (!line.equals(shown)) {
      err.print("\r" + " ".repeat(shown.length()) + "\r" + line);
      err.flush();
      shown = line;
    }
  }
}
