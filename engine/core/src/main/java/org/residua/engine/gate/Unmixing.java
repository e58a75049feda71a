package org.residua.engine.gate;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Set;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

/** The compensation under which a gate was drawn. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Unmixing.Own.class, name = "own"),
  @JsonSubTypes.Type(value = Unmixing.Uncompensated.class, name = "none"),
  @JsonSubTypes.Type(value = Unmixing.Spectra.class, name = "matrix")
})
public sealed interface Unmixing {
  Unmixing OWN = new Own();
  Unmixing NONE = new Uncompensated();

  /** Whichever matrix the tube has, so the gate follows a change of matrix. */
  record Own() implements Unmixing {}

  /** The values as the file holds them. */
  record Uncompensated() implements Unmixing {}

  /**
   * A matrix that came with the gates. With more detectors than dyes it unmixes by least squares.
   *
   * @param rows for each dye, how much of it each detector sees
   */
  record Spectra(String name, List<String> dyes, List<String> detectors, List<List<Double>> rows)
      implements Unmixing {
    public static final int MOST_DETECTORS = 256;

    public Spectra {
      dyes = List.copyOf(dyes);
      detectors = List.copyOf(detectors);
      rows = Grids.copy(rows);
      int width = detectors.size();
      if (dyes.isEmpty()
          || dyes.size() > width
          || width > MOST_DETECTORS
          || Set.copyOf(detectors).size() != width
          || rows.size() != dyes.size()
          || rows.stream().anyMatch(row -> row.size() != width)) {
        throw new IllegalArgumentException(
            "a matrix needs a row for each dye, a column for each of up to "
                + MOST_DETECTORS
                + " detectors, and no more dyes than detectors");
      }
    }

    public static Spectra of(
        String name, List<String> dyes, List<String> detectors, double[][] rows) {
      return new Spectra(name, dyes, detectors, Grids.lists(rows));
    }

    /** A tube's matrix, with its dyes named after their detectors. */
    public static Spectra of(String name, EventTable tube, Spillover matrix) {
      List<String> detectors =
          matrix.channels().stream().map(i -> tube.channels().get(i).name()).toList();
      return of(name, detectors, detectors, matrix.matrix());
    }

    /** From the inverse: for each detector, its weight in each dye. */
    public static Spectra ofInverse(
        String name, List<String> dyes, List<String> detectors, double[][] inverse) {
      return of(name, dyes, detectors, Grids.inverse(inverse));
    }

    /**
     * For each detector, its weight in each dye.
     *
     * @throws IllegalArgumentException if the dyes cannot be told apart
     */
    public double[][] weights() {
      return Grids.inverse(Grids.arrays(rows));
    }
  }
}
