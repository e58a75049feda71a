package org.residua.engine.exchange;

import java.util.List;
import java.util.Optional;
import org.residua.engine.gate.Unmixing;
import org.residua.fcs.EventTable;
import org.residua.fcs.FileWarning;
import org.residua.fcs.Spillover;
import org.residua.fcs.SpilloverStatus;

/** Decides between the matrix that was saved with the gates and the tube's own. */
final class SavedMatrix {
  /** Files round their coefficients differently. */
  private static final double SAME = 1e-4;

  private SavedMatrix() {}

  /**
   * The tube that the gates were drawn on gets the matrix that they were drawn under. Another day's
   * tube keeps its own, as does one whose matrix a person has replaced.
   */
  static Unmixing choose(Unmixing.Spectra saved, EventTable tube, boolean own, GateDraft draft) {
    boolean compensates =
        tube.spilloverStatus() == SpilloverStatus.OK
            || tube.spilloverStatus() == SpilloverStatus.ALREADY_APPLIED;
    boolean unmixes = saved.dyes().size() != saved.detectors().size();
    if (!unmixes && (wasReplaced(tube) || (compensates && !own) || isTheTubes(saved, tube))) {
      return Unmixing.OWN;
    }
    saved.weights();
    draft.note(
        "The gates use the matrix that was saved with them, \""
            + saved.name()
            + "\", and not the tube's own.");
    return saved;
  }

  static boolean wasReplaced(EventTable tube) {
    return tube.warnings().stream()
        .anyMatch(warning -> warning.kind() == FileWarning.Kind.MATRIX_REPLACED);
  }

  private static boolean isTheTubes(Unmixing.Spectra saved, EventTable tube) {
    Optional<Spillover> matrix = tube.spillover();
    if (matrix.isEmpty() || matrix.get().channels().size() != saved.detectors().size()) {
      return false;
    }
    List<String> names =
        matrix.get().channels().stream()
            .map(i -> tube.channels().get(i).name().replace('/', '_'))
            .toList();
    int[] at =
        saved.detectors().stream()
            .mapToInt(name -> names.indexOf(name.replace('/', '_')))
            .toArray();
    for (int row = 0; row < at.length; row++) {
      for (int column = 0; column < at.length; column++) {
        if (at[row] < 0
            || at[column] < 0
            || Math.abs(
                    matrix.get().matrix()[at[row]][at[column]] - saved.rows().get(row).get(column))
                > SAME) {
          return false;
        }
      }
    }
    return true;
  }
}
