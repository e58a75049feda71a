package org.residua.engine.screen;

import java.util.List;

/**
 * A patient's clones as {@link Screener#learn} found them. They hold only for that model.
 *
 * @param centres on the model's inputs
 */
public record DiagnosticClone(List<double[]> centres) {
  /** For a patient without a diagnostic sample. */
  public static final DiagnosticClone NONE = new DiagnosticClone(List.of());

  public DiagnosticClone {
    centres = List.copyOf(centres);
  }
}
