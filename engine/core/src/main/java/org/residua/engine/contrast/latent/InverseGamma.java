package org.residua.engine.contrast.latent;

/** A prior on a variance v, with density proportional to v^-(shape + 1) exp(-scale / v). */
public record InverseGamma(double shape, double scale) {
  private static final String FORM = "A prior is a shape and a scale above zero, such as 1,0.1";

  public InverseGamma {
    if (!(shape > 0 && scale > 0 && Double.isFinite(shape + scale))) {
      throw new IllegalArgumentException(FORM);
    }
  }

  /** Reads a shape and a scale with a comma between them. */
  public static InverseGamma parse(String text) {
    String[] parts = text.split(",", -1);
    try {
      if (parts.length == 2) {
        return new InverseGamma(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
      }
    } catch (NumberFormatException wrong) {
      throw new IllegalArgumentException(FORM, wrong);
    }
    throw new IllegalArgumentException(FORM);
  }

  /** As {@link #parse} reads it. */
  public String text() {
    return shape + ", " + scale;
  }

  /** The log density, less a constant. */
  double logDensity(double variance) {
    return -(shape + 1) * Math.log(variance) - scale / variance;
  }

  /** The most probable variance after seeing so many values with this sum of squares. */
  double mode(double squares, double values) {
    return (squares + 2 * scale) / (values + 2 * (shape + 1));
  }

  /** The log density of such values with their variance integrated out, less a constant. */
  double logEvidence(double squares, double values) {
    return -(shape + values / 2) * Math.log1p(squares / (2 * scale));
  }

  /** The expected inverse of the variance after seeing such values. */
  double precision(double squares, double values) {
    return (values + 2 * shape) / (squares + 2 * scale);
  }
}
