package org.residua.app.ui.compare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Channels;
import org.residua.app.plot.LatentPlane;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Scope;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.LatentMap;
import org.residua.engine.work.Progress;

/** Plots of several samples on the first one's axes and in its model's latent space. */
final class SharedAxes {
  private static final int PAIRS = 5;

  private SharedAxes() {}

  /** The first plots of the standard grid, those of two markers before the others. */
  static List<Pair> usualPairs(Panel panel) {
    return Pair.standard(panel, Integer.MAX_VALUE).stream()
        .sorted(
            Comparator.comparing(
                pair -> pair.scope() == Scope.ALL || panel.channel(pair.y()).role().isScatter()))
        .limit(PAIRS)
        .toList();
  }

  /** A row for each sample, with an empty place where its panel lacks a marker. */
  static List<List<Optional<Scatter>>> markers(List<Compared> samples, List<Pair> pairs) {
    Channels first = samples.getFirst().channels();
    return samples.parallelStream().map(sample -> row(sample, first, pairs)).toList();
  }

  /** A row for each sample that the model can read, of each layer and then of its B cells. */
  static List<List<Optional<Scatter>>> latent(
      List<Compared> samples, Device device, Progress progress) {
    Optional<AssayModel> shared =
        samples.stream().flatMap(each -> each.analysis().screening().model().stream()).findFirst();
    if (shared.isEmpty()) {
      return samples.stream().map(_ -> List.of(Optional.<Scatter>empty())).toList();
    }
    AssayModel model = shared.get();
    try (LatentMap map = new LatentMap(model, device)) {
      return samples.stream().map(sample -> row(sample, model, map, progress)).toList();
    }
  }

  private static List<Optional<Scatter>> row(Compared sample, Channels first, List<Pair> pairs) {
    Channels own = sample.channels().onAxesOf(first);
    CasePlots plots = new CasePlots(own, sample.layers());
    List<Optional<Scatter>> row = new ArrayList<>();
    for (Pair pair : pairs) {
      OptionalInt x = same(own, first, pair.x());
      OptionalInt y = same(own, first, pair.y());
      row.add(
          x.isPresent() && y.isPresent()
              ? Optional.of(plots.scatter(new Pair(x.getAsInt(), y.getAsInt(), pair.scope())))
              : Optional.empty());
    }
    return row;
  }

  /** The sample's channel with the same use as the first one's, and if possible its name. */
  private static OptionalInt same(Channels own, Channels first, int channel) {
    PanelChannel wanted = first.panel().channel(channel);
    return IntStream.concat(
            own.panel().channels().stream()
                .filter(
                    each ->
                        each.use().equals(wanted.use())
                            && each.channel().name().equals(wanted.channel().name()))
                .mapToInt(PanelChannel::index),
            own.find(wanted.use()).stream())
        .findFirst();
  }

  private static List<Optional<Scatter>> row(
      Compared sample, AssayModel model, LatentMap map, Progress progress) {
    Sample events = sample.analysis().screening().sample();
    if (!model.axes().missingFrom(events.panel()).isEmpty()) {
      return Collections.nCopies(map.layers() + 1, Optional.empty());
    }
    AlignedEvents aligned = AlignedEvents.of(events, model.reference().normals());
    BitSet rows = sample.layers().rows(Scope.LEUKOCYTES);
    List<LatentPlane> planes =
        IntStream.range(0, map.layers())
            .mapToObj(layer -> LatentPlane.of(map, layer, aligned, rows, progress))
            .toList();
    List<Optional<Scatter>> row = new ArrayList<>();
    for (int layer = 0; layer < planes.size(); layer++) {
      row.add(
          untitled(
              planes.get(layer).scatter(sample.layers(), Scope.LEUKOCYTES),
              "Layer " + (layer + 1)));
    }
    row.add(
        untitled(planes.getFirst().scatter(sample.layers(), Scope.B_CELLS), "Layer 1, B cells"));
    return row;
  }

  /** Four rows leave no room for a title over each plot. */
  private static Optional<Scatter> untitled(Scatter plot, String note) {
    return Optional.of(new Scatter("", plot.x(), plot.y(), plot.layers()).noted(note));
  }
}
