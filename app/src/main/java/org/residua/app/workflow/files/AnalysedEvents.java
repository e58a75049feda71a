package org.residua.app.workflow.files;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.residua.app.output.Imprint;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.compute.Device;
import org.residua.engine.exchange.PopulationChannels;
import org.residua.engine.result.Analysis;
import org.residua.engine.scale.Linear;
import org.residua.engine.screen.LatentMap;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.Population;
import org.residua.engine.work.Progress;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;

/** A sample's compensated events with its analysis as extra channels, for other programs. */
public final class AnalysedEvents {
  /** Follows the source's stem, so that an export never takes its source's name. */
  public static final String ENDING = ".analysed.fcs";

  /** Analysis programs start a linear axis at zero, so latent coordinates are moved onto one. */
  private static final int LATENT_RANGE = 1_024;

  private final EventTable source;
  private final EventTable.Builder table;

  private AnalysedEvents(EventTable source) {
    this.source = source;
    table = source.toBuilder().keyword(Imprint.SOURCES, Imprint.stamp(source.sources()));
  }

  /** Every event in file order, with the calls as they stand after any edits. */
  public static EventTable of(Analysis analysis, Device device, Progress progress) {
    Screening screening = analysis.screening();
    AnalysedEvents events = new AnalysedEvents(screening.sample().table());
    events.put("leukocyte", 2, events.flags(analysis.leukocytes()));
    events.put("CLL probability", 1, screening.probability());
    events.put("CLL call", 2, events.flags(analysis.cll()));
    events.put("unexplained", 2, events.flags(analysis.unexplained()));
    if (screening.model().isPresent()) {
      try (LatentMap map = new LatentMap(screening.model().get(), device)) {
        screening.aligned().ifPresent(aligned -> events.putLatent(map, aligned, progress));
      }
    }
    return PopulationChannels.added(
        events.table.build(),
        analysis.tree().populations().stream()
            .filter(each -> each.basis() != Population.Basis.DRAWN)
            .toList());
  }

  private void putLatent(LatentMap map, AlignedEvents aligned, Progress progress) {
    int[] rows = IntStream.range(0, source.events()).toArray();
    for (int layer = 0; layer < map.layers(); layer++) {
      LatentMap.Plane plane = map.plane(layer);
      float[][] coordinates = map.project(aligned, rows, layer, progress);
      String name = "z" + (layer + 1) + " PC";
      put(name + 1, LATENT_RANGE, onAxis(coordinates[0], plane.left(), plane.right()));
      put(name + 2, LATENT_RANGE, onAxis(coordinates[1], plane.bottom(), plane.top()));
    }
  }

  private static float[] onAxis(float[] values, double low, double high) {
    return new Linear(low, low + (high - low) / LATENT_RANGE).positions(values);
  }

  private float[] flags(BitSet members) {
    float[] flags = new float[source.events()];
    members.stream().forEach(event -> flags[event] = 1);
    return flags;
  }

  /** An export that is analysed again gets the new answer in the old one's place. */
  private void put(String what, double range, float[] values) {
    String name = "Residua " + what;
    source
        .indexOf(name)
        .ifPresentOrElse(
            channel -> table.column(channel, values),
            () -> table.channel(new Channel(name, "", range), values));
  }
}
