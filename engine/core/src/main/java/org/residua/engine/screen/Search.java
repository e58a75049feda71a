package org.residua.engine.screen;

import java.util.List;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Reference;

/**
 * What a census looks for, and against what.
 *
 * @param controlB a sample of the controls' B cells, as {@code [axis][cell]}; may hold none
 * @param patient the centres of this patient's clones at diagnosis, if they are known
 */
public record Search(
    Reference reference, float[][] controlB, CellScorer scorer, List<double[]> patient) {
  public Search {
    patient = List.copyOf(patient);
  }

  /** With neither controls nor a network. */
  public static Search alone(Normals normals) {
    return byTextbook(Reference.of(normals), new float[normals.axes().size()][0]);
  }

  /** With controls, but no network yet. */
  public static Search byTextbook(Reference reference, float[][] controlB) {
    return new Search(reference, controlB, CellScorer.textbook(reference.normals()), List.of());
  }

  public Normals normals() {
    return reference.normals();
  }
}
