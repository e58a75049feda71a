package org.residua.engine.exchange;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Grain;
import org.residua.engine.gate.Signal;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.scale.DisplayScale;
import org.residua.fcs.Channel;

/** A Gating-ML file's transformations and matrices, and the axes that its gates make of them. */
final class GatingMlAxes {
  private final Map<String, XmlElement> transformations = new HashMap<>();
  private final Map<String, Unmixing> matrices =
      new HashMap<>(Map.of("FCS", Unmixing.OWN, "uncompensated", Unmixing.NONE));
  private final Map<String, XmlElement> grains = new HashMap<>();

  GatingMlAxes(XmlElement root) {
    root.all("transformation").forEach(each -> define(transformations, each, each));
    root.all("spectrumMatrix").forEach(each -> define(matrices, each, matrix(each)));
    root.all("custom_info", "residua", "grain").forEach(each -> grains.put(each.get("ref"), each));
  }

  private static <T> void define(Map<String, T> known, XmlElement element, T value) {
    if (known.put(element.required("id"), value) != null) {
      throw element.fault("repeats the id " + element.get("id"));
    }
  }

  private static Unmixing matrix(XmlElement matrix) {
    String id = matrix.required("id");
    List<String> dyes = channels(matrix.child("fluorochromes"));
    List<String> detectors = channels(matrix.child("detectors"));
    double[][] rows =
        matrix.all("spectrum").map(row -> row.values("coefficient")).toArray(double[][]::new);
    try {
      // This checks the size first. An inverted matrix may lie either way round.
      boolean turned = rows.length != dyes.size() && matrix.is("matrix-inverted-already");
      Unmixing.Spectra given =
          Unmixing.Spectra.of(id, dyes, detectors, turned ? transposed(rows) : rows);
      double[][] inverse = given.weights();
      if (!matrix.is("matrix-inverted-already")) {
        return given;
      }
      return Unmixing.Spectra.of(
          id, dyes, detectors, dyes.size() == detectors.size() ? inverse : transposed(inverse));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the matrix " + id + " cannot be used: " + e.getMessage(), e);
    }
  }

  static double[][] transposed(double[][] rows) {
    int width = Arrays.stream(rows).mapToInt(row -> row.length).min().orElse(0);
    return IntStream.range(0, width)
        .mapToObj(column -> Arrays.stream(rows).mapToDouble(row -> row[column]).toArray())
        .toArray(double[][]::new);
  }

  private static List<String> channels(XmlElement list) {
    return list.all("fcs-dimension").map(each -> each.required("name")).toList();
  }

  /** The axis of a dimension or a quadrant gate's divider. */
  Dimension axis(XmlElement dimension) {
    String compensation = dimension.get("compensation-ref");
    Signal signal = signal(dimension);
    Unmixing unmixing = matrices.get(compensation);
    if (compensation.isEmpty()) {
      // FlowJo's export leaves the reference out, and marks the channel's name instead.
      Channel named = new Channel(signal.title(), "", 1);
      unmixing = named.namedCompensated() ? Unmixing.OWN : Unmixing.NONE;
      signal = signal instanceof Signal.Measured ? new Signal.Measured(named.detector()) : signal;
    } else if (unmixing == null) {
      throw dimension.fault("needs the matrix " + compensation + ", which the file lacks");
    }
    if (dimension.get("transformation-ref").isEmpty()) {
      return Dimension.of("", unmixing, Dimension.UNSCALED).measuring(signal);
    }
    XmlElement transformation = transformation(dimension);
    DisplayScale scale =
        transformation.children().stream()
            .flatMap(each -> StandardScales.read(each, 1).stream())
            .findFirst()
            .orElseThrow(() -> transformation.fault("is not one of the standard's scales"));
    return new Dimension(
        signal,
        unmixing,
        scale,
        lowest(transformation),
        highest(transformation),
        Optional.ofNullable(grains.get(transformation.get("id")))
            .map(each -> new Grain((int) each.number("channels"), each.is("nearest")))
            .orElse(Grain.NONE));
  }

  private Signal signal(XmlElement dimension) {
    Optional<XmlElement> derived = dimension.first("new-dimension");
    if (derived.isEmpty()) {
      return new Signal.Measured(dimension.child("fcs-dimension").required("name"));
    }
    XmlElement transformation = transformation(derived.get());
    XmlElement ratio = transformation.child("fratio");
    List<String> pair = channels(ratio);
    if (pair.size() != 2) {
      throw ratio.fault("needs two channels");
    }
    return new Signal.Ratio(
        pair.getFirst(),
        pair.getLast(),
        ratio.number("A"),
        ratio.number("B"),
        ratio.number("C"),
        lowest(transformation),
        highest(transformation));
  }

  private XmlElement transformation(XmlElement user) {
    String id = user.required("transformation-ref");
    return Optional.ofNullable(transformations.get(id))
        .orElseThrow(() -> user.fault("needs the transformation " + id + ", which the file lacks"));
  }

  private static double lowest(XmlElement transformation) {
    return transformation.number("boundMin", Double.NEGATIVE_INFINITY);
  }

  private static double highest(XmlElement transformation) {
    return transformation.number("boundMax", Double.POSITIVE_INFINITY);
  }
}
