package org.residua.engine.prepare;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.scale.Arcsinh;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Linear;
import org.residua.fcs.ChannelScales;
import org.residua.fcs.EventTable;

/**
 * Maps fluorescence to model units, in which unstained cells lie near 0 and a decade is about 2.3.
 * Linear values become arcsinh(x / unit), and display values (x - zero) / unit.
 */
public record MarkerScale(boolean linear, double zero, double unit) {
  /** A display axis shows about this many model units. */
  private static final double UNITS_ON_DISPLAY = 6.83;

  /** An arcsinh cofactor of 500 suits the range of 262,144. */
  static final double RANGE_PER_COFACTOR = 262_144 / 500.0;

  /** The scale that suits the markers of a compensated table. */
  static MarkerScale of(EventTable table, Panel panel) {
    int[] channels =
        panel.markerChannels().stream()
            .mapToInt(PanelChannel::index)
            .filter(c -> ChannelScales.of(table, c).equals(table.scale()))
            .toArray();
    int[] rows = Columns.draw(table.events(), 8192);
    float[][] values =
        Arrays.stream(channels)
            .mapToObj(channel -> Columns.pick(table.column(channel), rows))
            .toArray(float[][]::new);
    double unstained =
        median(Arrays.stream(values).mapToDouble(MarkerScale::lowQuartile).toArray());
    return switch (table.scale().kind()) {
      case DISPLAY -> new MarkerScale(false, unstained, table.scale().top() / UNITS_ON_DISPLAY);
      case TRANSFORMED -> new MarkerScale(false, unstained, transformedUnit(values));
      case LINEAR -> {
        double range =
            median(
                Arrays.stream(channels)
                    .mapToDouble(c -> table.channels().get(c).range())
                    .toArray());
        yield new MarkerScale(true, 0, cofactor(values, Math.max(range, 1024)));
      }
    };
  }

  public double apply(double value) {
    return curve().position(value);
  }

  public float[] apply(float[] values) {
    return curve().positions(values);
  }

  /** The file's value for a level in model units. */
  public double valueOf(double level) {
    return curve().value(level);
  }

  private DisplayScale curve() {
    return linear ? Arcsinh.unstretched(unit) : new Linear(zero, zero + unit);
  }

  /** An arcsinh is in model units already. An axis from 0 to 1 is a display's. */
  private static double transformedUnit(float[][] values) {
    boolean unitAxis = Arrays.stream(values).allMatch(v -> Columns.quantiles(v, 0.999)[0] < 1.2);
    return unitAxis ? 1 / UNITS_ON_DISPLAY : 1;
  }

  /** Ranges say little on instruments with 22 bits or more, so the noise around 0 has a say. */
  private static double cofactor(float[][] values, double range) {
    double usual = range / RANGE_PER_COFACTOR;
    double[] noise =
        Arrays.stream(values).mapToDouble(MarkerScale::noise).filter(sd -> sd > 0).toArray();
    if (2 * noise.length < values.length || noise.length == 0) {
      return usual;
    }
    return Math.clamp(usual, 1.5 * median(noise), 15 * median(noise));
  }

  private static double noise(float[] values) {
    int[] negative = IntStream.range(0, values.length).filter(i -> values[i] < 0).toArray();
    return negative.length < values.length / 50 ? 0 : -Columns.median(values, negative) / 0.6745;
  }

  private static double lowQuartile(float[] values) {
    return Columns.quantiles(values, 0.25)[0];
  }

  private static double median(double[] values) {
    return values.length == 0 ? 0 : Columns.median(values);
  }
}
