package org.residua.engine.statistics;

import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Sample;

/** The events that show kappa and those that show lambda. */
public record ChainSplit(BitSet kappa, BitSet lambda) {
  /** One chain must be this many model units brighter than the other: about twice as bright. */
  private static final float LEAD = 0.7f;

  private static final int LEAST_T_CELLS = 30;

  /** Splits along the diagonal through the tube's T cells, if the panel has both chains apart. */
  public static Optional<ChainSplit> of(Sample sample) {
    OptionalInt kappa = sample.panel().indexOf(Markers.KAPPA);
    OptionalInt lambda = sample.panel().indexOf(Markers.LAMBDA);
    if (kappa.isEmpty() || lambda.isEmpty() || kappa.equals(lambda)) {
      return Optional.empty();
    }
    float[] kappas = sample.scale().apply(sample.table().column(kappa.getAsInt()));
    float[] lambdas = sample.scale().apply(sample.table().column(lambda.getAsInt()));
    int[] tCells = Columns.draw(sample.lymphocytes().tCells(), 4_000);
    double even =
        tCells.length < LEAST_T_CELLS
            ? 0
            : Columns.median(kappas, tCells) - Columns.median(lambdas, tCells);
    return Optional.of(
        new ChainSplit(
            Columns.select(sample.events(), i -> kappas[i] - lambdas[i] > even + LEAD),
            Columns.select(sample.events(), i -> kappas[i] - lambdas[i] < even - LEAD)));
  }
}
