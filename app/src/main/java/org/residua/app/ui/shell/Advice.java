package org.residua.app.ui.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;
import org.residua.app.records.storage.Refusal;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.Failures;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.BadFileException;

/** Turns a failure into its cause and what the user can do about it. */
public final class Advice {
  private Advice() {}

  public static String on(Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return on(failure.getCause());
    }
    String cause = sentence(Failures.describe(failure));
    return switch (failure) {
      case AmbiguousFileException _ -> cause;
      case BadFileException _ -> cause + " Check the file and its folder, then try again.";
      case IOException _, UncheckedIOException _ ->
          cause
              + " Check that the folder can be reached and that the disk has room, then try again.";

      case Refusal refused when refused.getCause() != null && !cause.contains("try again") ->
          cause + " Check that the lab's folder or server can be reached, then try again.";
      // These are worded for the user where they are thrown.
      case Refusal _, IllegalArgumentException _, OutOfMemoryError _ -> cause;
      default -> cause + " Your saved work is safe. Try again, and restart Residua if it persists.";
    };
  }

  /** Ends with a full stop, and starts with a capital unless it starts with a file's name. */
  public static String sentence(String words) {

    boolean named = words.matches("(?s)[^ ]*[./\\\\_][^ ].*|[^ ]*: .*");
    String text = named ? words : Words.capital(words);
    return text.matches("(?s).*[.?!]") ? text : text + ".";
  }
}
