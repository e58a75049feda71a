package org.residua.engine.gate;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a gate keeps of its parent's events. Shapes are values, and Jackson stores them as is. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Rectangle.class, name = "rectangle"),
  @JsonSubTypes.Type(value = Polygon.class, name = "polygon"),
  @JsonSubTypes.Type(value = Ellipsoid.class, name = "ellipsoid"),
  @JsonSubTypes.Type(value = Quadrant.class, name = "quadrant"),
  @JsonSubTypes.Type(value = Outside.class, name = "outside"),
  @JsonSubTypes.Type(value = Combination.class, name = "boolean")
})
public sealed interface Shape permits Region, Combination {}
