package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.workflow.lab.Tubes;

class RunOrderTest {
  @TempDir Path folder;

  @Test
  void aTubeIsHeldAgainstThoseRunBeforeItWhateverTheOrderOfTheCall() throws IOException {
    Path small =
        Tubes.write(
            folder.resolve("a.fcs"),
            Tubes.tube(80).withKeyword("$BEGINDATETIME", "2026-11-04T00:03:00+01:00"),
            1);
    Path heavy =
        Tubes.write(
            folder.resolve("b.fcs"),
            Tubes.tube(12_000)
                .withKeyword("$DATE", "03-NOV-2026")
                .withKeyword("$BTIM", "23:45:00")
                .withKeyword("$ETIM", "00:01:00"),
            2);
    Call call = Call.of("screen", small, heavy, "--out", folder);
    assertThat(call.out()).startsWith("a.fcs").containsSubsequence("heavily involved", "b.fcs");
    assertThat(Files.readString(folder.resolve("a.json"))).contains("after-heavy-tube");
    assertThat(Files.readString(folder.resolve("b.json"))).doesNotContain("after-heavy-tube");
  }
}
