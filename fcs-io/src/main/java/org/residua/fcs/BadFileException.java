package org.residua.fcs;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A refused file. The message is one line: the file's name, a colon, and the cause. */
public class BadFileException extends RuntimeException {
  private final String fileName;
  private final String reason;

  public BadFileException(Path file, String reason) {
    this(nameOf(file), reason, null);
  }

  public BadFileException(Path file, String reason, @Nullable Throwable cause) {
    this(nameOf(file), reason, cause);
  }

  public BadFileException(String fileName, String reason) {
    this(fileName, reason, null);
  }

  public BadFileException(String fileName, String reason, @Nullable Throwable cause) {
    super(oneLine(fileName + ": " + reason), cause);
    this.fileName = fileName;
    this.reason = oneLine(reason);
  }

  /** Puts a failure of the file system into plain words. */
  public static BadFileException of(Path file, IOException failure) {
    String reason =
        switch (failure) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException e -> e.getFile() + " is in the way";
          case EOFException _ -> "truncated: the file ends too early";
          case FileSystemException e -> Objects.toString(e.getReason(), "cannot be used");
          default -> Objects.toString(failure.getMessage(), "cannot be used");
        };
    return new BadFileException(file, reason, failure);
  }

  public String fileName() {
    return fileName;
  }

  /** The cause alone, without the file's name. */
  public String reason() {
    return reason;
  }

  static String nameOf(Path file) {
    return Objects.toString(file.getFileName(), file.toString());
  }

  /** A file's own text, cut to a length that suits a message. */
  static String quote(String text) {
    return "\"" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "\"";
  }

  static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
  }
}
