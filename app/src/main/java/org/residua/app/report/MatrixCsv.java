package org.residua.app.report;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.residua.engine.spillover.DetectorMatrix;

/** A spillover matrix as {@code --matrix} reads it: dyes down, detectors across, in fractions. */
public final class MatrixCsv {
  private static final double PLACES = 1e6;

  private MatrixCsv() {}

  public static void write(DetectorMatrix matrix, Path file) {
    List<String> detectors = matrix.spectra().detectors();
    Csv.write(
        file,
        Stream.concat(Stream.of(""), detectors.stream()).toList(),
        csv -> {
          for (int row = 0; row < detectors.size(); row++) {
            Stream<Double> shares =
                matrix.spectra().rows().get(row).stream()
                    .map(share -> Math.rint(share * PLACES) / PLACES + 0.0);
            csv.row(Stream.<Object>concat(Stream.of(detectors.get(row)), shares).toList());
          }
        });
  }
}
