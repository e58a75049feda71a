package org.residua.engine.spillover;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.panel.Panel;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;
import org.residua.fcs.SpilloverStatus;

/**
 * A spillover matrix that belongs to a cytometer and not to one file.
 *
 * @param spectra a row and a column for each detector, by its name
 * @param voltages by detector, as far as they are known
 */
public record DetectorMatrix(Unmixing.Spectra spectra, Map<String, Double> voltages) {
  public DetectorMatrix {
    voltages = Map.copyOf(voltages);
  }

  public static DetectorMatrix of(EventTable tube, Spillover matrix) {
    Unmixing.Spectra spectra = Unmixing.Spectra.of("", tube, matrix);
    return new DetectorMatrix(spectra, Detectors.voltages(tube, spectra.detectors()));
  }

  /** Why it does not suit a tube, if it does not. */
  public Optional<String> objection(EventTable tube) {
    if (tube.spilloverStatus() == SpilloverStatus.ALREADY_APPLIED) {
      return Optional.of("its values are already compensated");
    }
    List<String> detectors = spectra.detectors();
    return detectors.stream()
        .filter(name -> tube.indexOf(name).isEmpty())
        .map(name -> "it has no channel " + name)
        .findFirst()
        .or(
            () ->
                Panel.of(tube).markerChannels().stream()
                    .filter(
                        channel ->
                            detectors.stream()
                                .noneMatch(channel.channel().name()::equalsIgnoreCase))
                    .map(channel -> "the matrix leaves out its " + channel.use())
                    .findFirst())
        .or(() -> Detectors.mismatch(tube, voltages).map(how -> "it was run with " + how));
  }

  /**
   * The matrix on a tube's channels.
   *
   * @throws BadFileException with the {@link #objection}, if there is one
   */
  public Spillover on(EventTable tube) {
    Optional<String> objection = objection(tube);
    if (objection.isPresent()) {
      throw new BadFileException(tube.name(), "cannot take this matrix: " + objection.get());
    }
    return new Spillover(
        spectra.detectors().stream().map(name -> tube.indexOf(name).orElseThrow()).toList(),
        spectra.rows().stream()
            .map(row -> row.stream().mapToDouble(Double::doubleValue).toArray())
            .toArray(double[][]::new));
  }
}
