package org.residua.engine.scale;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/**
 * Maps values to positions on an axis that runs from 0 to 1. Values off the axis get positions off
 * it too. Results have the same bits on any machine, warm or cold, with any number of threads.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Linear.class, name = "linear"),
  @JsonSubTypes.Type(value = Logarithmic.class, name = "log"),
  @JsonSubTypes.Type(value = Arcsinh.class, name = "arcsinh"),
  @JsonSubTypes.Type(value = Logicle.class, name = "logicle"),
  @JsonSubTypes.Type(value = Hyperlog.class, name = "hyperlog")
})
public sealed interface DisplayScale permits Linear, Logarithmic, Arcsinh, Logicle, Hyperlog {
  double position(double value);

  double value(double position);

  /** A new column of positions, each within a few millionths of {@link #position}. */
  float[] positions(float[] values);

  /** In rising order. */
  List<Tick> ticks();
}
