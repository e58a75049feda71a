package org.residua.fcs;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/**
 * A file to be read, known by its first bytes, since extensions say little.
 *
 * @param start the first bytes of the content, a character each
 */
record InputFile(Path path, BasicFileAttributes seen, boolean gzipped, String start) {

  /** Reads a file that is open to any failure. */
  @FunctionalInterface
  interface Reading<T> {
    T from(InputFile input) throws IOException;
  }

  /** Runs the reading, and turns each way in which a file can fail into a refusal. */
  static <T> T read(Path path, Reading<T> reading) {
    try {
      return reading.from(of(path));
    } catch (IOException e) {
      throw BadFileException.of(path, e);
    } catch (UncheckedIOException e) {
      String reason = BadFileException.of(path, Objects.requireNonNull(e.getCause())).reason();
      throw new BadFileException(path, reason, e);
    } catch (OutOfMemoryError e) {
      throw new BadFileException(path, SizeLimits.tooLargeForMemory(path).reason(), e);
    }
  }

  private static InputFile of(Path path) throws IOException {
    BasicFileAttributes seen = Files.readAttributes(path, BasicFileAttributes.class);
    if (!seen.isRegularFile()) {
      throw new BadFileException(path, seen.isDirectory() ? "is a folder" : "is not a file");
    }
    InputFile input = new InputFile(path, seen, false, "").peek();
    if (input.start.startsWith("\037\213")) {
      input = new InputFile(path, seen, true, "").peek();
    }
    if (input.start.isEmpty()) {
      throw new BadFileException(path, "the file is empty");
    }
    if (input.start.startsWith("PK\003\004")) {
      throw new BadFileException(
          path, "is a ZIP archive or a workbook; unpack it, or save the sheet as CSV");
    }
    return input;
  }

  private InputFile peek() throws IOException {
    try (InputStream in = open()) {
      String first = new String(in.readNBytes(16), StandardCharsets.ISO_8859_1);
      return new InputFile(path, seen, gzipped, first);
    }
  }

  boolean isFcs() {
    return start.matches("(?s)FCS\\d\\.\\d.*");
  }

  InputStream open() throws IOException {
    InputStream in = Files.newInputStream(path);
    try {
      return gzipped ? new GZIPInputStream(in, 1 << 16) : in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  long size() {
    return seen.size();
  }

  BadFileException refuse(String reason) {
    return new BadFileException(path, reason);
  }

  BadFileException badCell(long line, int column, List<String> names, String fault) {
    boolean named = column < names.size() && !names.get(column).isEmpty();
    String name = named ? " (" + names.get(column) + ")" : "";
    return refuse("line " + line + ", column " + (column + 1) + name + ": " + fault);
  }
}
