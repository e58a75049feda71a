package org.residua.app.workflow;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.residua.fcs.BadFileException;

/** Puts a failure into one line for a person, in the window and on the command line alike. */
public final class Failures {
  private Failures() {}

  public static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    boolean wrapper =
        failure instanceof UncheckedIOException
            || failure instanceof ExecutionException
            || failure instanceof CompletionException;
    if (wrapper && cause != null) {
      return describe(cause);
    }
    return words(failure).replaceAll("[\\p{Cntrl}\\s]+", " ").strip();
  }

  /** The failure of work on one file, made to name that file if it does not. */
  public static BadFileException about(Path file, Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return about(file, failure.getCause());
    }
    return failure instanceof BadFileException named
        ? named
        : new BadFileException(file, describe(failure), failure);
  }

  private static String words(Throwable failure) {
    String message = failure.getMessage();
    return switch (failure) {
      case NoSuchFileException e -> e.getFile() + ": no such file or folder";
      case AccessDeniedException e -> e.getFile() + ": permission denied";
      case NotDirectoryException e -> e.getFile() + ": not a folder";
      case FileAlreadyExistsException e -> e.getFile() + ": a file of that name is in the way";
      case CancellationException _ -> "cancelled";
      case OutOfMemoryError _ -> "not enough memory; close other programs or use fewer files";
      case NullPointerException _, IndexOutOfBoundsException _, ClassCastException _, Error _ ->
          "internal error, please report it: " + failure;
      default -> message == null ? failure.toString() : message;
    };
  }
}
