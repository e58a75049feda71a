package org.residua.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KernelCacheTest {
  private static final byte[] OLD = {1, 2, 3, 4, 5, 6, 7};
  private static final byte[] NEW = {8, 9};

  @TempDir Path folder;

  @Test
  void onlyAnotherKeyCompilesAgain() {
    new KernelCache(folder).image("sm_75", () -> OLD);
    assertThat(new KernelCache(folder).image("sm_75", () -> NEW)).isEqualTo(OLD);
    assertThat(new KernelCache(folder).image("sm_90", () -> NEW)).isEqualTo(NEW);
  }

  @Test
  void aFileCutAtAnyLengthIsCompiledAgainAndReplaced() throws IOException {
    KernelCache cache = new KernelCache(folder);
    cache.image("key", () -> OLD);
    try (Stream<Path> files = Files.list(folder)) {
      Path file = files.findFirst().orElseThrow();
      byte[] whole = Files.readAllBytes(file);
      for (int length = 0; length < whole.length; length++) {
        Files.write(file, Arrays.copyOf(whole, length));
        assertThat(cache.image("key", () -> NEW)).isEqualTo(NEW);
        assertThat(cache.image("key", () -> OLD)).isEqualTo(NEW);
      }
    }
  }

  @Test
  void aFolderThatCannotBeMadeOnlyCostsTime() throws IOException {
    Path inAFile = Files.createFile(folder.resolve("file")).resolve("kernels");
    assertThat(new KernelCache(inAFile).image("key", () -> NEW)).isEqualTo(NEW);
  }
}
