package org.residua.engine.assay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;

/**
 * What an assay measures, in an order that does not depend on any file: forward and side scatter,
 * the detectors that decide a cell's score, then those that only describe a population.
 *
 * @param detectors the markers on each detector, from axis 2 on
 * @param inputs how many axes, scatter included, decide a cell's score
 */
public record Axes(List<List<String>> detectors, int inputs) {
  public static final int FORWARD = 0;
  public static final int SIDE = 1;
  public static final int FIRST_MARKER = 2;

  /** These vary between patients, and a few known clones can easily share one state of them. */
  private static final Set<String> VARIABLE =
      Set.of(Markers.KAPPA, Markers.LAMBDA, Markers.CD38, Markers.CD49D);

  public Axes {
    detectors = detectors.stream().map(List::copyOf).toList();
    if (inputs < FIRST_MARKER || inputs > FIRST_MARKER + detectors.size()) {
      throw new IllegalArgumentException("the inputs do not match the detectors");
    }
  }

  public static Axes of(Panel panel) {
    List<List<String>> detectors =
        panel.markerChannels().stream()
            .map(Axes::markersOf)
            .filter(markers -> !markers.equals(List.of(Markers.VIABILITY)))
            .distinct()
            .sorted(Comparator.comparing(Axes::varies).thenComparing(Object::toString))
            .toList();
    int steady = (int) detectors.stream().filter(markers -> !varies(markers)).count();
    return new Axes(detectors, FIRST_MARKER + steady);
  }

  public int size() {
    return FIRST_MARKER + detectors.size();
  }

  /** As in FSC, CD19 or CD20+CD4. */
  public String name(int axis) {
    return switch (axis) {
      case FORWARD -> "FSC";
      case SIDE -> "SSC";
      default -> String.join("+", markers(axis));
    };
  }

  public List<String> names() {
    return IntStream.range(0, size()).mapToObj(this::name).toList();
  }

  /** The markers on an axis; none for scatter. */
  public List<String> markers(int axis) {
    return axis < FIRST_MARKER ? List.of() : detectors.get(axis - FIRST_MARKER);
  }

  /** The axis that holds a marker, or -1. */
  public int indexOf(String marker) {
    for (int axis = FIRST_MARKER; axis < size(); axis++) {
      if (markers(axis).contains(marker)) {
        return axis;
      }
    }
    return -1;
  }

  public boolean has(String marker) {
    return indexOf(marker) >= 0;
  }

  /** The marker's entry in a value for each axis, or NaN, which fails every comparison. */
  public double level(double[] profile, String marker) {
    int axis = indexOf(marker);
    return axis >= 0 && axis < profile.length ? profile[axis] : Double.NaN;
  }

  /** Whether these markers can tell CLL from normal B cells. */
  public boolean supportCall() {
    return has(Markers.CD19)
        && has(Markers.CD5)
        && Markers.DISTINGUISHING.stream().filter(this::has).count() >= 2;
  }

  /** The channel of a panel that measures an axis, by its name today or in the first release. */
  public OptionalInt channel(Panel panel, int axis) {
    return switch (axis) {
      case FORWARD -> panel.forwardScatter();
      case SIDE -> panel.sideScatter();
      default -> {
        OptionalInt own = panel.indexOfAll(markers(axis));
        yield own.isPresent() ? own : panel.asFirstReleased().indexOfAll(markers(axis));
      }
    };
  }

  /** The names of the inputs that a panel lacks. It can do without the describing axes. */
  public List<String> missingFrom(Panel panel) {
    return IntStream.range(0, inputs)
        .filter(axis -> channel(panel, axis).isEmpty())
        .mapToObj(this::name)
        .toList();
  }

  private static List<String> markersOf(PanelChannel channel) {
    List<String> markers = new ArrayList<>(channel.markers());
    Collections.sort(markers);
    return markers;
  }

  private static boolean varies(List<String> markers) {
    return !Collections.disjoint(markers, VARIABLE)
        && !markers.contains(Markers.CD19)
        && !markers.contains(Markers.CD5);
  }
}
