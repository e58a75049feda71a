package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;

/** FCS files of a few hundred random events, for tests in which only their details matter. */
public final class TinyTube {
  private TinyTube() {}

  /** The keywords are names and values in turn. The last marker tells one panel from another. */
  public static Path write(Path file, long seed, int events, String marker, String... keywords) {
    Random random = new Random(seed);
    EventTable.Builder table = EventTable.builder("tube.fcs").keyword("$CYT", "Canto");
    for (String name : List.of("FSC-A", "SSC-A", "CD19", "CD5", "CD20", marker)) {
      float[] values = new float[events];
      boolean scatter = name.endsWith("-A");
      for (int i = 0; i < events; i++) {
        values[i] = (float) random.nextGaussian(scatter ? 60_000 : 200, scatter ? 9_000 : 150);
      }
      table.channel(name, "", values);
    }
    for (int i = 0; i < keywords.length; i += 2) {
      table.keyword(keywords[i], keywords[i + 1]);
    }
    FcsWriter.write(table.build(), file);
    return file;
  }
}
