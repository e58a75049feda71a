package org.residua.engine.panel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** Reads the tables of names that lie beside this class. */
final class NameTable {
  private NameTable() {}

  /** Each row's three cells, of which the last two may be empty. */
  static List<List<String>> rows(String file) {
    try (InputStream in = Objects.requireNonNull(NameTable.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> List.of((line + ";;").split(" *; *", -1)).subList(0, 3))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
