package org.residua.app.ui.compare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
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
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.LatentMap;
import org.residua.engine.work.Progress;

/** Plots of several samples on the first one's axes and in its model's latent space. */
final class SharedAxes {
  private static final int PAIRS = 5;

  private SharedAxes() {}

  /** A row for each sample, with an empty place where its panel lacks a marker. */
  static List<List<Optional<Scatter>>> markers(List<Compared> samples) {
    Channels first = samples.getFirst().channels();
    List<Pair> pairs =
        Pair.standard(first.panel(), Integer.MAX_VALUE).stream()
            .filter(
                pair ->
                    pair.scope() != Scope.ALL
                        && !first.panel().channel(pair.y()).role().isScatter())
            .limit(PAIRS)
            .toList();
    return samples.parallelStream().map(sample -> row(sample, first, pairs)).toList();
  }

  /** A row for each sample that the model can read, of its B cells and leukocytes in each layer. */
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
      OptionalInt x = own.find(first.panel().channel(pair.x()).use());
      OptionalInt y = own.find(first.panel().channel(pair.y()).use());
      row.add(
          x.isPresent() && y.isPresent()
              ? Optional.of(plots.scatter(new Pair(x.getAsInt(), y.getAsInt(), pair.scope())))
              : Optional.empty());
    }
    return row;
  }

  private static List<Optional<Scatter>> row(
      Compared sample, AssayModel model, LatentMap map, Progress progress) {
    Sample events = sample.analysis().screening().sample();
    if (!model.axes().missingFrom(events.panel()).isEmpty()) {
      return Collections.nCopies(map.layers(), Optional.empty());
    }
    AlignedEvents aligned = AlignedEvents.of(events, model.reference().normals());
    BitSet rows = sample.layers().rows(Scope.LEUKOCYTES);
    return IntStream.range(0, map.layers())
        .mapToObj(layer -> LatentPlane.of(map, layer, aligned, rows, progress))
        .map(plane -> plane.scatter(sample.layers(), Scope.LEUKOCYTES))
        // Four rows leave no room for a title over each plot.
        .map(
            plot ->
                Optional.of(new Scatter("", plot.x(), plot.y(), plot.layers()).noted(plot.title())))
        .toList();
  }
}
