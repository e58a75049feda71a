package org.residua.engine.gate;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What an axis of a gate measures. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Signal.Measured.class, name = "channel"),
  @JsonSubTypes.Type(value = Signal.Ratio.class, name = "ratio")
})
public sealed interface Signal {
  String title();

  /**
   * One channel.
   *
   * @param channel its name in the file, its use (CD19, FSC-A, Time), its label, or a matrix's dye
   */
  record Measured(String channel) implements Signal {
    @Override
    public String title() {
      return channel;
    }
  }

  /** Gating-ML's fratio: a (over - b) / (under - c), held between two bounds. */
  record Ratio(
      String over, String under, double a, double b, double c, double lowest, double highest)
      implements Signal {
    @Override
    public String title() {
      return over + " / " + under;
    }

    double of(double top, double bottom) {
      return Math.min(Math.max(a * (top - b) / (bottom - c), lowest), highest);
    }
  }
}
