package org.residua.engine.simulate;

/** A fluorochrome and the detector made for it; spillover follows from their spectra. */
public enum Dye {
  FITC("FITC", Laser.BLUE, 525, 0.02, 1, 0, 0, 0),
  PE("PE", Laser.BLUE, 578, 0.07, 1, 0, 0, 0),
  ECD("ECD", Laser.BLUE, 615, 0.07, 1, 0.002, 578, 0.12),
  PERCP_CY55("PerCP-Cy5.5", Laser.BLUE, 695, 0.35, 1, 0.2, 0, 0),
  PE_CY7("PE-Cy7", Laser.BLUE, 780, 0.05, 1, 0.07, 578, 0.025),
  APC("APC", Laser.RED, 660, 0.03, 0.012, 1, 0, 0),
  APC_R700("APC-R700", Laser.RED, 720, 0.04, 0.02, 1, 660, 0.09),
  APC_H7("APC-H7", Laser.RED, 780, 0.06, 0.025, 1, 660, 0.07),
  BV421("BV421", Laser.VIOLET, 450, 1, 0, 0, 0, 0),
  BV510("BV510", Laser.VIOLET, 520, 1, 0.02, 0, 450, 0.08),
  BV605("BV605", Laser.VIOLET, 608, 1, 0.06, 0.004, 450, 0.04),
  BV650("BV650", Laser.VIOLET, 660, 1, 0.01, 0.14, 450, 0.06),
  BV711("BV711", Laser.VIOLET, 715, 1, 0.06, 0.25, 450, 0.06),
  BV786("BV786", Laser.VIOLET, 785, 1, 0.01, 0.06, 450, 0.07);

  enum Laser {
    VIOLET,
    BLUE,
    RED
  }

  private final String label;
  private final Laser laser;
  private final double peak;
  private final double violet;
  private final double blue;
  private final double red;
  private final double donorPeak;
  private final double donorLeak;

  Dye(
      String label,
      Laser laser,
      double peak,
      double violet,
      double blue,
      double red,
      double donorPeak,
      double donorLeak) {
    this.label = label;
    this.laser = laser;
    this.peak = peak;
    this.violet = violet;
    this.blue = blue;
    this.red = red;
    this.donorPeak = donorPeak;
    this.donorLeak = donorLeak;
  }

  public String label() {
    return label;
  }

  /** The channel's name, as $PnN gives it. */
  public String detector() {
    return label + "-A";
  }

  /** The share of this dye's signal that reaches another dye's detector. */
  double spillInto(Dye other) {
    if (other == this) {
      return 1;
    }
    double excitation =
        switch (other.laser) {
          case VIOLET -> violet;
          case BLUE -> blue;
          case RED -> red;
        };
    double leak = donorLeak == 0 ? 0 : donorLeak * emission(donorPeak, other.peak);
    return excitation * (emission(peak, other.peak) + leak);
  }

  /** A lymphocyte's own glow in this detector, which fades toward the red. */
  double autofluorescence() {
    return 8 + 70 * StrictMath.exp(-Math.abs(peak - 510) / 70);
  }

  /** Signal units for each photon counted; far-red detectors count few, so they spread most. */
  double unitsPerPhoton() {
    return 3 + 35 * StrictMath.pow(Math.max(0, peak - 500) / 280, 2);
  }

  /** Whether the signal is timed against the blue laser's, and so lost when the flow slows. */
  boolean delayed() {
    return laser != Laser.BLUE;
  }

  private static double emission(double peak, double wavelength) {
    double offset = wavelength - peak;
    return StrictMath.exp(offset >= 0 ? -offset / (0.065 * peak) : offset / 17);
  }
}
