package org.residua.app.cli;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One run of the command line in this JVM, with what it printed. */
public record Call(int status, String out, String err) {
  public static Call of(Object... arguments) {
    return typing("", arguments);
  }

  /** With these lines, such as passwords, on standard input. */
  public static Call typing(String input, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(new StringReader(input), new PrintWriter(out), new PrintWriter(err));
    Window none = (_, _) -> err.write("a window was opened");
    int status =
        Cli.run(terminal, none, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Call(status, out.toString(), err.toString());
  }
}
