package org.residua.engine.screen;

import java.util.List;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;

/**
 * A patient's clones as {@link Screener#learn} gives them. They hold only for that model. Each is
 * its median on every axis of the model, with NaN for a describing axis that its tube lacked.
 *
 * @param others confirmed B-cell clones that are not CLL
 */
public record DiagnosticClone(List<double[]> cll, List<double[]> others) {
  /** For a patient without a diagnostic sample. */
  public static final DiagnosticClone NONE = new DiagnosticClone(List.of(), List.of());

  public DiagnosticClone {
    cll = List.copyOf(cll);
    others = List.copyOf(others);
  }

  /** The CLL clones and other clones among a tube's populations. */
  public static DiagnosticClone of(AlignedEvents events, List<FoundPopulation> populations) {
    return new DiagnosticClone(
        centres(events, populations, PopulationRole.CLL),
        centres(events, populations, PopulationRole.OTHER_CLONE));
  }

  public boolean isEmpty() {
    return cll.isEmpty() && others.isEmpty();
  }

  private static List<double[]> centres(
      AlignedEvents events, List<FoundPopulation> populations, PopulationRole role) {
    return populations.stream()
        .filter(each -> each.role() == role && !each.events().isEmpty())
        .map(each -> events.medians(each.events().stream().toArray()))
        .toList();
  }
}
