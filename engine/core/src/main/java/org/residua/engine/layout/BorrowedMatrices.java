package org.residua.engine.layout;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Signal;
import org.residua.engine.gate.Strategy;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.tree.Gating;

/**
 * The matrices that imported gates bring with them. Each belongs to one day's run: on a later tube
 * its gates would count other events than the plots show inside them.
 */
public final class BorrowedMatrices {
  private BorrowedMatrices() {}

  public static boolean anyIn(Gating gating) {
    return gating.strategy().gates().stream()
        .anyMatch(
            gate ->
                gate.shape() instanceof Region region
                    && region.dimensions().stream()
                        .anyMatch(axis -> axis.unmixing() instanceof Unmixing.Spectra));
  }

  /** The same gates, under whichever matrix a tube has. */
  static Gating dropped(Gating gating, Readout tube) {
    List<Gate> gates =
        gating.strategy().gates().stream()
            .map(
                gate ->
                    gate.shape() instanceof Region region
                        ? gate.shaped(region.on(axis -> own(gate, axis, tube)))
                        : gate)
            .toList();
    return new Gating(new Strategy(gates), gating.roles(), gating.colours());
  }

  private static Dimension own(Gate gate, Dimension axis, Readout tube) {
    if (!(axis.unmixing() instanceof Unmixing.Spectra matrix)) {
      return axis;
    }
    UnaryOperator<String> channel = name -> channelOf(gate, name, matrix, tube);
    Signal signal =
        switch (axis.signal()) {
          case Signal.Measured(String name) -> new Signal.Measured(channel.apply(name));
          case Signal.Ratio ratio ->
              new Signal.Ratio(
                  channel.apply(ratio.over()),
                  channel.apply(ratio.under()),
                  ratio.a(),
                  ratio.b(),
                  ratio.c(),
                  ratio.lowest(),
                  ratio.highest());
        };
    return axis.measuring(signal).under(Unmixing.OWN);
  }

  /** A dye that only the matrix names is read on the detector that sees most of it. */
  private static String channelOf(Gate gate, String name, Unmixing.Spectra matrix, Readout tube) {
    int dye = tube.dye(matrix, name).orElse(-1);
    if (dye >= 0 && matrix.dyes().size() < matrix.detectors().size()) {
      throw new IllegalArgumentException(
          "The gate %s is unmixed from spectra that came with it, and these fit no later tube. Draw it again on this tube's channels, or delete it."
              .formatted(gate.name()));
    }
    if (dye < 0 || tube.channel(name).isPresent()) {
      return name;
    }
    List<Double> seen = matrix.rows().get(dye);
    return matrix.detectors().get(seen.indexOf(Collections.max(seen)));
  }
}
