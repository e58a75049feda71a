package org.residua.app.workflow.contrast;

import java.util.List;
import java.util.function.Function;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.contrast.sets.CellPopulation;
import org.residua.engine.contrast.sets.CellSets;
import org.residua.engine.contrast.sets.DataSet;
import org.residua.engine.contrast.sets.Pairing;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;

/**
 * One side of a contrast, before a population is chosen.
 *
 * @param populations those that can be told apart in it; none for a table
 */
public record ContrastSource(
    String title, List<CellPopulation> populations, Function<CellPopulation, DataSet> rows) {
  private static final List<CellPopulation> ALL = List.of(CellPopulation.values());

  public static ContrastSource of(String title, Analysis analysis) {
    boolean screened =
        analysis.screening().flags().stream()
            .noneMatch(flag -> flag.kind() == Flag.Kind.WRONG_PANEL);
    return new ContrastSource(
        title,
        screened ? ALL : List.of(CellPopulation.LEUKOCYTES),
        cells -> CellSets.of(title, analysis, cells));
  }

  public static ContrastSource controls(AssayModel model) {
    return new ContrastSource(CellSets.CONTROLS, ALL, cells -> CellSets.controls(model, cells));
  }

  /** Rows that are already chosen, such as a table's or a lasso's. */
  public static ContrastSource of(DataSet set) {
    return new ContrastSource(set.title(), set.population().stream().toList(), _ -> set);
  }

  /** Several files as one side. */
  static ContrastSource pool(List<ContrastSource> parts) {
    parts.forEach(parts.getFirst()::requireSameKind);
    return new ContrastSource(
        DataSet.pooledTitle(parts.stream().map(ContrastSource::title).toList()),
        ALL.stream()
            .filter(cells -> parts.stream().allMatch(part -> part.populations.contains(cells)))
            .toList(),
        cells -> DataSet.pool(parts.stream().map(part -> part.rows.apply(cells)).toList()));
  }

  public boolean cells() {
    return !populations.isEmpty();
  }

  /** Pairs this target with a background. A panel that cannot show B lineage gives leukocytes. */
  public Pairing against(
      ContrastSource background, CellPopulation wanted, Pairing.Options options) {
    requireSameKind(background);
    boolean possible = populations.contains(wanted) && background.populations.contains(wanted);
    CellPopulation cells = possible ? wanted : CellPopulation.LEUKOCYTES;
    return Pairing.of(rows.apply(cells), background.rows.apply(cells), options);
  }

  private void requireSameKind(ContrastSource other) {
    if (cells() != other.cells()) {
      ContrastSource table = cells() ? other : this;
      throw new IllegalArgumentException(
          table.title
              + ": has no scatter and CD19 to gate on, so it cannot be contrasted with "
              + (cells() ? this : other).title);
    }
  }
}
