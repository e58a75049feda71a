package org.residua.engine.contrast.sets;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.prepare.MarkerScale;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Scales;
import org.residua.engine.screen.Lineage;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;

/** Every cell of a population, on its markers in model units. Scatter and viability stay out. */
public final class CellSets {
  public static final String CONTROLS = "The model's controls";

  /** Of the way from unstained to a mature B cell. Basophils, with CD22 alone, fall short. */
  private static final double LEAST_LINEAGE = 0.4;

  private CellSets() {}

  /** A sample's cells, aligned as they were for screening. */
  public static DataSet of(String title, Analysis analysis, CellPopulation population) {
    Sample sample = analysis.screening().sample();
    AlignedEvents events =
        analysis
            .screening()
            .aligned()
            .orElseGet(
                () -> AlignedEvents.uncorrected(sample, Axes.of(sample.panel()), sample.scale()));
    BitSet members =
        population == CellPopulation.B_LINEAGE ? bLineage(analysis, events) : analysis.leukocytes();
    int[] rows = members.stream().toArray();
    float[][] columns =
        IntStream.range(Axes.FIRST_MARKER, events.axes().size())
            .parallel()
            .mapToObj(axis -> fromFileZero(events.column(axis, rows), events.scale()))
            .toArray(float[][]::new);
    return new DataSet(
        title,
        markers(events.axes()),
        columns,
        List.of(new DataSet.Origin(sample.name(), sample.events(), rows)),
        Optional.of(population),
        DataSet.among(analysis.cll(), rows),
        usualAxes(events));
  }

  /** The sample of its controls' cells that a model keeps. */
  public static DataSet controls(AssayModel model, CellPopulation population) {
    float[][] all =
        population == CellPopulation.B_LINEAGE
            ? model.controls().bCells()
            : model.controls().leukocytes();
    int rows = all[0].length;
    return new DataSet(
        CONTROLS,
        markers(model.axes()),
        Arrays.stream(all)
            .skip(Axes.FIRST_MARKER)
            .map(levels -> fromFileZero(levels, model.reference().normals().scale()))
            .toArray(float[][]::new),
        List.of(new DataSet.Origin("controls", rows, IntStream.range(0, rows).toArray())),
        Optional.of(population),
        new BitSet(),
        Map.of());
  }

  private static Map<String, UsualAxis> usualAxes(AlignedEvents events) {
    Sample sample = events.sample();
    Map<String, UsualAxis> usual = new HashMap<>();
    for (int axis = Axes.FIRST_MARKER; axis < events.axes().size(); axis++) {
      OptionalInt channel = events.axes().channel(sample.panel(), axis);
      if (channel.isPresent()) {
        DisplayScale scale = Scales.of(sample.table(), sample.panel(), channel.getAsInt());
        usual.put(events.axes().name(axis), new UsualAxis(events.scale(), scale));
      }
    }
    return usual;
  }

  /**
   * Abnormal cells always, and others that have B markers. Without a clone the near misses join
   * them, so that one which screening passed over can still be seen.
   */
  private static BitSet bLineage(Analysis analysis, AlignedEvents events) {
    Screening screening = analysis.screening();
    BitSet likely = analysis.cll().isEmpty() ? screening.nearMisses() : new BitSet();
    likely.andNot(analysis.tree().events(PopulationRole.T_CELLS));
    likely.or(analysis.tree().events(Population.B_CELLS));
    BitSet members = (BitSet) analysis.cll().clone();
    members.or(analysis.unexplained());
    if (!likely.isEmpty()) {
      int[] rows = likely.stream().toArray();
      Normals normals =
          screening
              .model()
              .map(model -> model.reference().normals())
              .orElseGet(() -> Normals.own(screening.sample()));
      float[] lineage = Lineage.of(normals, events.inputs(rows));
      IntStream.range(0, rows.length)
          .filter(i -> lineage[i] > LEAST_LINEAGE)
          .forEach(i -> members.set(rows[i]));
    }
    members.and(analysis.leukocytes());
    return members;
  }

  /**
   * Display values count from a zero that each file or model estimates for itself, and two such
   * zeros would look like a shift of every marker.
   */
  private static float[] fromFileZero(float[] levels, MarkerScale scale) {
    float offset = (float) (scale.zero() / scale.unit());
    float[] moved = new float[levels.length];
    for (int row = 0; row < moved.length; row++) {
      moved[row] = levels[row] + offset;
    }
    return moved;
  }

  private static List<String> markers(Axes axes) {
    return axes.names().subList(Axes.FIRST_MARKER, axes.size());
  }
}
