package org.residua.engine.contrast.latent;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.simple.SimpleMatrix;
import org.residua.engine.linear.Eigen;

/** What a variant believes of S and W, and the M-step that follows from it. */
sealed interface LoadingPrior {
  double logDensity(Factors factors);

  /** The loadings that best explain the expected sums of zz' and zx', at the present noise. */
  Factors maximise(SimpleMatrix latent, SimpleMatrix cross, Factors now);

  /** The same covariances, in the form that this prior likes best. */
  default Factors tidy(Factors factors) {
    return factors;
  }

  /** No preference: least squares. */
  record Flat() implements LoadingPrior {
    @Override
    public double logDensity(Factors factors) {
      return 0;
    }

    @Override
    public Factors maximise(SimpleMatrix latent, SimpleMatrix cross, Factors now) {
      return Factors.of(latent.invert().mult(cross), now.sharedCount(), now.noise());
    }
  }

  /** Each column of S is normal with a variance of its own, which is integrated out. */
  record Relevance(InverseGamma variance) implements LoadingPrior {
    @Override
    public double logDensity(Factors factors) {
      int width = factors.shared().getNumCols();
      return Arrays.stream(factors.sharedVariances())
          .map(squares -> variance.logEvidence(squares, width))
          .sum();
    }

    @Override
    public Factors maximise(SimpleMatrix latent, SimpleMatrix cross, Factors now) {
      double[] squares = now.sharedVariances();
      double[] ridge = new double[latent.getNumRows()];
      for (int k = 0; k < squares.length; k++) {
        ridge[k] = now.noise() * variance.precision(squares[k], cross.getNumCols());
      }
      return new Flat().maximise(latent.plus(SimpleMatrix.diag(ridge)), cross, now);
    }

    /** Turning S leaves the likelihood alone, and this prior is highest at right angles. */
    @Override
    public Factors tidy(Factors factors) {
      return factors.withOrthogonalShared();
    }
  }

  /** A cost on the length of each marker's row of W, which makes whole rows exactly zero. */
  record Groups(double[] costs) implements LoadingPrior {
    /**
     * Costs in units of the noise, from an earlier fit. A marker far above the noise pays less (the
     * adaptive lasso): shrinking it would push its signal into S, and so onto other markers.
     */
    static Groups of(double strength, Factors earlier) {
      double[] costs = new double[earlier.own().getNumCols()];
      Arrays.setAll(
          costs,
          i -> strength / Math.max(Math.sqrt(earlier.noise()), earlier.own().getColumn(i).normF()));
      return new Groups(costs);
    }

    @Override
    public double logDensity(Factors factors) {
      SimpleMatrix own = factors.own();
      return -IntStream.range(0, costs.length)
          .mapToDouble(i -> costs[i] * own.getColumn(i).normF())
          .sum();
    }

    @Override
    public Factors maximise(SimpleMatrix latent, SimpleMatrix cross, Factors now) {
      int k = now.sharedCount();
      int all = latent.getNumRows();
      // S is free, so solve it out; what is left is one small group lasso per marker.
      SimpleMatrix inverse = latent.extractMatrix(0, k, 0, k).invert();
      SimpleMatrix mixed = latent.extractMatrix(k, all, 0, k);
      SimpleMatrix through = mixed.mult(inverse);
      SimpleMatrix curvature =
          latent.extractMatrix(k, all, k, all).minus(through.mult(mixed.transpose()));
      Eigen eigen = Eigen.of(curvature.toArray2());
      SimpleMatrix turn = new SimpleMatrix(eigen.vectors());
      double[][] pulls =
          turn.mult(cross.rows(k, all).minus(through.mult(cross.rows(0, k))))
              .transpose()
              .toArray2();
      Arrays.setAll(pulls, i -> shrink(pulls[i], eigen.values(), costs[i] * now.noise()));
      SimpleMatrix own = new SimpleMatrix(pulls).mult(turn).transpose();
      SimpleMatrix shared = inverse.mult(cross.rows(0, k).minus(mixed.transpose().mult(own)));
      return new Factors(shared, own, now.noise());
    }

    /** Minimises the sum of c w^2 / 2 - p w plus cost |w|, by Newton's method on the length |w|. */
    private static double[] shrink(double[] pull, double[] curvature, double cost) {
      double length = 0;
      for (int step = 0; step < 100; step++) {
        double sum = 0;
        double slope = 0;
        for (int j = 0; j < pull.length; j++) {
          double below = curvature[j] * length + cost;
          double ratio = pull[j] / below;
          sum += ratio * ratio;
          slope += ratio * ratio * curvature[j] / below;
        }
        if (sum < 1 + 1e-13) {
          break;
        }
        length += sum * (Math.sqrt(sum) - 1) / slope;
      }
      double[] row = new double[pull.length];
      for (int j = 0; j < row.length; j++) {
        row[j] = pull[j] * length / (curvature[j] * length + cost);
      }
      return row;
    }
  }
}
