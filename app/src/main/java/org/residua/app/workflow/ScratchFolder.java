package org.residua.app.workflow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A folder that goes, with all that it holds, when the work in it is over. */
public record ScratchFolder(Path path) implements AutoCloseable {
  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      for (Path each : all.toList().reversed()) {
        Files.delete(each);
      }
    }
  }
}
