package org.residua.engine.gate;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.work.Chunks;
import org.residua.fcs.EventTable;

/** Finds a tube's channels by the names that gates call them, and compensates them as asked. */
final class SignalColumns {
  /** FlowJo turns slashes into underscores, and R turns any of these into dots. */
  private static final Pattern PUNCTUATION = Pattern.compile("[\\s/_.\\-]");

  private final EventTable raw;
  private final EventTable compensated;
  private final Panel panel;
  private final Map<String, OptionalInt> found = new ConcurrentHashMap<>();
  private final Recent<Derived, float[]> derived;
  private final Recent<Unmixing.Spectra, double[][]> weights = new Recent<>(1 << 20, 8);

  private record Derived(Signal signal, Unmixing unmixing) {}

  SignalColumns(EventTable raw, EventTable compensated, Panel panel) {
    this.raw = raw;
    this.compensated = compensated;
    this.panel = panel;
    derived = new Recent<>(Float.BYTES * (long) raw.events(), 48);
  }

  OptionalInt find(String name) {
    return found.computeIfAbsent(name, this::search);
  }

  private OptionalInt search(String name) {
    return Stream.of(
            where(c -> c.channel().name().equals(name)),
            where(c -> c.use().equalsIgnoreCase(name) && c.title().equals(c.use())),
            panel.indexOf(name).stream(),
            loosely(c -> c.channel().name(), name),
            loosely(c -> c.channel().label(), name),
            loosely(c -> c.channel().detector(), name),
            // As everywhere else, a cytometer without areas is gated on heights.
            "FSC-A".equals(name) ? panel.forwardScatter().stream() : IntStream.empty(),
            "SSC-A".equals(name) ? panel.sideScatter().stream() : IntStream.empty())
        .flatMapToInt(Function.identity())
        .findFirst();
  }

  private IntStream where(Predicate<PanelChannel> test) {
    return panel.channels().stream().filter(test).mapToInt(PanelChannel::index);
  }

  private IntStream loosely(Function<PanelChannel, String> text, String name) {
    String wanted = loose(name);
    return where(channel -> !wanted.isEmpty() && loose(text.apply(channel)).equals(wanted));
  }

  private static String loose(String name) {
    return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  Optional<String> lacks(Signal signal, Unmixing unmixing) {
    Stream<String> names =
        switch (signal) {
          case Signal.Measured measured -> Stream.of(measured.channel());
          case Signal.Ratio ratio -> Stream.of(ratio.over(), ratio.under());
        };
    return names
        .flatMap(
            name ->
                unmixing instanceof Unmixing.Spectra spectra && dye(spectra, name) >= 0
                    ? spectra.detectors().stream()
                    : Stream.of(name))
        .filter(name -> find(name).isEmpty())
        .findFirst()
        .map(name -> "the tube has no channel " + name);
  }

  float[] values(Signal signal, Unmixing unmixing) {
    return switch (signal) {
      case Signal.Measured measured -> channel(measured.channel(), unmixing);
      case Signal.Ratio ratio ->
          derived.get(new Derived(signal, unmixing), () -> divide(ratio, unmixing));
    };
  }

  private float[] channel(String name, Unmixing unmixing) {
    if (unmixing instanceof Unmixing.Spectra spectra && dye(spectra, name) >= 0) {
      int dye = dye(spectra, name);
      return derived.get(
          new Derived(new Signal.Measured(spectra.dyes().get(dye)), spectra),
          () -> unmix(spectra, dye));
    }
    return (unmixing instanceof Unmixing.Own ? compensated : raw).column(index(name));
  }

  private int index(String name) {
    return find(name)
        .orElseThrow(() -> new IllegalArgumentException("the tube has no channel " + name));
  }

  /** A matrix's row, by its dye or, where each dye has a detector of its own, by that. Or -1. */
  int dye(Unmixing.Spectra spectra, String name) {
    int row = spectra.dyes().indexOf(name);
    boolean square = spectra.dyes().size() == spectra.detectors().size();
    if (row >= 0 || find(name).isEmpty()) {
      return row;
    }
    return (square ? spectra.detectors() : spectra.dyes())
        .stream().map(this::find).toList().indexOf(find(name));
  }

  private float[] unmix(Unmixing.Spectra spectra, int dye) {
    double[][] inverse = weights.get(spectra, spectra::weights);
    List<float[]> measured = spectra.detectors().stream().map(d -> raw.column(index(d))).toList();
    float[] values = new float[raw.events()];
    Chunks.forEach(
        values.length,
        2_048,
        (from, to) -> {
          double[] sums = new double[to - from];
          for (int detector = 0; detector < inverse.length; detector++) {
            float[] column = measured.get(detector);
            double weight = inverse[detector][dye];
            for (int i = 0; i < sums.length; i++) {
              sums[i] += weight * column[from + i];
            }
          }
          for (int i = 0; i < sums.length; i++) {
            values[from + i] = (float) sums[i];
          }
        });
    return values;
  }

  private float[] divide(Signal.Ratio ratio, Unmixing unmixing) {
    float[] over = channel(ratio.over(), unmixing);
    float[] under = channel(ratio.under(), unmixing);
    float[] values = new float[over.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) ratio.of(over[i], under[i]);
    }
    return values;
  }
}
