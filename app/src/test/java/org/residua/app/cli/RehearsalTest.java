package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.Main;
import org.residua.app.Rehearsal;

/** If this run fails, the packages do not build and the launcher starts slowly without a word. */
class RehearsalTest {
  @Test
  void screensAFileWithoutTheVectorApi(@TempDir Path folder) throws IOException {
    ProcessBuilder process = OwnProcess.of(folder, folder);
    assertThat(
            Collections.replaceAll(
                process.command(), Main.class.getName(), Rehearsal.class.getName()))
        .isTrue();
    Call call = OwnProcess.run(process);
    assertThat(call.status()).as(call.err()).isZero();
    assertThat(folder).isDirectoryContaining("glob:**.pdf");
  }
}
