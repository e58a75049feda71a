package org.residua.engine.gate;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.residua.engine.panel.Panel;
import org.residua.engine.scale.Compensation;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.work.Chunks;
import org.residua.fcs.EventTable;

/**
 * One tube's events as gates see them. It keeps the columns that it has scaled and the events that
 * it has tested, so make one for each tube and matrix, and keep it. Any thread may use it.
 */
public final class Readout {
  private static final int WORDS = Chunks.ROWS / Long.SIZE;

  private final EventTable raw;
  private final EventTable table;
  private final Panel panel;
  private final SignalColumns signals;
  private final Recent<Scaled, float[]> positions;
  private final Recent<Region, Tested> tested;

  private record Scaled(Signal signal, Unmixing unmixing, DisplayScale scale) {}

  /** A region's answers so far: the events that it was asked about, and those of them inside. */
  private record Tested(BitSet asked, BitSet inside) {}

  /**
   * For a tube that has been compensated already.
   *
   * @param raw the events before that, which only imported gates ask for
   */
  public Readout(EventTable raw, EventTable compensated, Panel panel) {
    this.raw = raw;
    table = compensated;
    this.panel = panel;
    signals = new SignalColumns(raw, compensated, panel);
    positions = new Recent<>(Float.BYTES * (long) raw.events(), 24);
    tested = new Recent<>(raw.events() / 4, 128);
  }

  public static Readout of(EventTable raw) {
    return new Readout(raw, Compensation.apply(raw), Panel.of(raw));
  }

  /** With the tube's own compensation applied. */
  public EventTable table() {
    return table;
  }

  /** As the file holds it, with its matrix still to be applied. */
  public EventTable raw() {
    return raw;
  }

  /** The row of a matrix that gates mean by a name, if the matrix covers that channel. */
  public OptionalInt dye(Unmixing.Spectra matrix, String name) {
    return IntStream.of(signals.dye(matrix, name)).filter(row -> row >= 0).findFirst();
  }

  public Panel panel() {
    return panel;
  }

  /** A new set of every event. */
  public BitSet all() {
    BitSet all = new BitSet(table.events());
    all.set(0, table.events());
    return all;
  }

  /** The channel that gates mean by a name. */
  public OptionalInt channel(String name) {
    return signals.find(name);
  }

  /** Why a region cannot be applied to this tube, if it cannot. */
  public Optional<String> lacks(Region region) {
    return region.dimensions().stream().flatMap(dimension -> lacks(dimension).stream()).findFirst();
  }

  public Optional<String> lacks(Dimension dimension) {
    return signals.lacks(dimension.signal(), dimension.unmixing());
  }

  /** Compensated as the dimension says, but not scaled. Callers must not write to it. */
  public float[] values(Dimension dimension) {
    return signals.values(dimension.signal(), dimension.unmixing());
  }

  /** Positions on the dimension's scale, whatever its bounds. Callers must not write to it. */
  public float[] positions(Dimension dimension) {
    return positions.get(
        new Scaled(dimension.signal(), dimension.unmixing(), dimension.scale()),
        () -> dimension.scale().positions(values(dimension)));
  }

  /**
   * A new set of those of the parent's events that lie in the region.
   *
   * @throws IllegalArgumentException if the tube {@link #lacks} something that the region needs
   */
  public BitSet select(Region region, BitSet parent) {
    Tested known = tested.get(region, () -> new Tested(new BitSet(), new BitSet()));
    BitSet fresh = (BitSet) parent.clone();
    fresh.andNot(known.asked);
    if (!fresh.isEmpty()) {
      BitSet inside = test(region, fresh);
      inside.or(known.inside);
      fresh.or(known.asked);
      known = new Tested(fresh, inside);
      tested.put(region, known);
    }
    BitSet selected = (BitSet) parent.clone();
    selected.and(known.inside);
    return selected;
  }

  private BitSet test(Region region, BitSet events) {
    Sieve sieve = sieve(region);
    long[] words = events.toLongArray();
    Chunks.forEach(
        words.length,
        WORDS,
        (from, to) -> {
          for (int word = from; word < to; word++) {
            words[word] = words[word] == 0 ? 0 : sieve.keep(word * Long.SIZE, words[word]);
          }
        });
    return BitSet.valueOf(words);
  }

  private Sieve sieve(Region region) {
    return switch (region) {
      case Rectangle box -> {
        List<RangeSieve> sides =
            box.sides().stream().map(s -> new RangeSieve(s, values(s.dimension()))).toList();
        yield sides.stream().map(Sieve.class::cast).reduce(Sieve::then).orElseThrow();
      }
      case Quadrant quadrant -> sieve(quadrant.rectangle());
      case Polygon polygon ->
          new PolygonSieve(polygon, Places.of(this, polygon.x()), Places.of(this, polygon.y()));
      case Ellipsoid ellipsoid ->
          new EllipsoidSieve(
              ellipsoid, ellipsoid.dimensions().stream().map(d -> Places.of(this, d)).toList());
      case Outside outside -> opposite(sieve(outside.region()));
    };
  }

  private static Sieve opposite(Sieve inside) {
    return (first, events) -> events & ~inside.keep(first, events);
  }
}
