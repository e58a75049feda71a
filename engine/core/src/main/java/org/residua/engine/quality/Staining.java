package org.residua.engine.quality;

import java.util.List;
import java.util.Optional;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.PopulationRole;

/**
 * How one tube's normal cells are stained. A marker whose carriers are absent is left out.
 *
 * @param bShare the B cells' share of the leukocytes
 * @param cd5Share the share of those B cells that carry CD5; 0 if they are too few to tell
 */
public record Staining(List<MarkerStain> stains, int bCells, double bShare, double cd5Share) {

  public Staining {
    stains = List.copyOf(stains);
  }

  /** Of a donor whose B cells are all normal. They are gated plainly, however odd they look. */
  public static Staining ofControl(Sample sample) {
    return new StainMeter(sample).measure(_ -> true);
  }

  /** Of a patient, whose B cells count only where screening named them normal. */
  public static Staining ofPatient(Screening screening) {
    return new StainMeter(screening.sample())
        .measure(screening.events(PopulationRole.NORMAL_B)::get);
  }

  public Optional<MarkerStain> of(String marker) {
    return stains.stream().filter(each -> each.marker().equals(marker)).findFirst();
  }

  /** Whether there were enough B cells to read their markers. */
  public boolean hasBCells() {
    return bCells >= StainMeter.LEAST_CELLS;
  }
}
