package org.residua.engine.train;

import java.util.List;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.assay.VirtualResult;
import org.residua.engine.screen.Decision;
import org.residua.engine.screen.DetectionLimit;
import org.residua.engine.screen.Peak;
import org.residua.engine.tree.PopulationRole;

/**
 * A drifted control with a known clone or none, once it has been searched and named.
 *
 * @param cells the cells that were planted
 */
record VirtualTube(
    int control,
    boolean marrow,
    VirtualResult.Planted planted,
    int cells,
    int leukocytes,
    List<Peak> peaks) {
  VirtualResult result(Cutoffs cutoffs) {
    Decision decision = Decision.of(peaks, cutoffs);
    int counted = (int) Math.round(decision.cells(PopulationRole.CLL::equals));
    boolean shown = !decision.with(PopulationRole::abnormal).isEmpty();
    VirtualResult.Reading reading =
        counted >= DetectionLimit.USUAL.cellsAtLimit(leukocytes)
            ? VirtualResult.Reading.DETECTED
            : shown ? VirtualResult.Reading.REVIEW : VirtualResult.Reading.NEGATIVE;
    return new VirtualResult(control, marrow, planted, cells, leukocytes, reading, counted);
  }
}
