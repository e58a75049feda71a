package org.residua.engine.assay;

import java.util.List;
import java.util.Optional;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;

/** Notices a model that takes a channel for a marker which it is not, such as CD45-RO for CD45. */
public final class OlderReading {
  private OlderReading() {}

  /** The flag, if an axis rests on the first release's reading of a label, and that was wrong. */
  public static Optional<Flag> of(Axes axes, Reagents trained, Sample sample) {
    Panel today = sample.panel();
    if (trained.equals(Reagents.of(sample))) {
      return Optional.empty();
    }
    for (List<String> markers : axes.detectors()) {
      if (today.indexOfAll(markers).isPresent() && !trained.areThoseOf(sample)) {
        continue;
      }
      for (PanelChannel then : today.asFirstReleased().markerChannels()) {
        List<String> now = today.channel(then.index()).markers();
        Optional<String> mistaken =
            then.markers().stream()
                .filter(marker -> markers.contains(marker) && Markers.ALL.contains(marker))
                .filter(marker -> !now.isEmpty() && !now.contains(marker))
                .findFirst();
        if (mistaken.isPresent()) {
          return Optional.of(
              Flag.of(
                  Flag.Kind.OLDER_READING,
                  "The model takes %s for %s, but it is read as %s. Correct the channel map, or"
                      + " train the model again.",
                  then.described(),
                  mistaken.get(),
                  String.join("+", now)));
        }
      }
    }
    return Optional.empty();
  }
}
