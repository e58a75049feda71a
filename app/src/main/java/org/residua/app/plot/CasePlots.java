package org.residua.app.plot;

import java.util.List;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;

/** The plots of one analysis, for the window and the report alike. */
public record CasePlots(Channels channels, Layers layers) {
  private static final List<Ink> CURVES = List.of(Ink.T_CELLS, Ink.B_CELLS, Ink.AMBER, Ink.CLL);

  /** Coloured by population, without near misses. */
  public static CasePlots of(Analysis analysis) {
    Sample sample = analysis.screening().sample();
    return new CasePlots(new Channels(sample.table(), sample.panel()), Layers.of(analysis, false));
  }

  /** The standard grid, of at most this many plots. They share the {@link #legend}. */
  public List<Scatter> grid(int plots) {
    return Pair.standard(channels.panel(), plots).stream().map(this::scatter).toList();
  }

  public Legend legend() {
    return layers.legend(Scope.ALL);
  }

  public Scatter scatter(Pair pair) {
    List<Dots> dots =
        layers.dots(channels.column(pair.x()), channels.column(pair.y()), pair.scope());
    return new Scatter("", channels.axis(pair.x()), channels.axis(pair.y()), dots)
        .noted(pair.scope().title());
  }

  /** For each marker, the clone against the sample's other B cells, and its T cells for scale. */
  public List<Histogram> histograms() {
    return channels.panel().markerChannels().stream().map(each -> histogram(each.index())).toList();
  }

  /** Histograms keep their colours, however the dots are coloured. */
  public Legend histogramLegend() {
    return new Legend(
        layers.coloured(Colouring.POPULATIONS).legend(Scope.ALL).keys().stream()
            .filter(key -> CURVES.contains(key.role()))
            .toList());
  }

  public Histogram histogram(int channel) {
    List<Histogram.Curve> curves =
        CURVES.stream()
            .map(role -> new Histogram.Curve("", channels.column(channel), layers.rows(role), role))
            .toList();
    return new Histogram("", channels.axis(channel), curves);
  }
}
