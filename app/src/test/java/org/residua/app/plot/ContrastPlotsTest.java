package org.residua.app.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.contrast.sets.CellPopulation;
import org.residua.engine.contrast.sets.CellSets;
import org.residua.engine.contrast.sets.DataSet;
import org.residua.engine.contrast.sets.Pairing;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.Screener;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.ValueScale;

class ContrastPlotsTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCellLiesWhereTheCaseScreenPutsIt(boolean displayValues) {
    Sample linear =
        Preparation.prepare(Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(8_000).simulate(1).table());
    Sample sample = displayValues ? Preparation.prepare(onDisplay(linear)) : linear;
    Analysis analysis = Analysis.of(Screener.withoutModel(sample, Progress.NONE), Limits.DEFAULT);
    DataSet cells = CellSets.of("tube", analysis, CellPopulation.LEUKOCYTES);
    Pairing pairing = Pairing.of(cells, cells, Pairing.Options.USUAL);

    Scatter plot =
        new ContrastPlots(pairing, ContrastPlots.Colouring.DENSITY).markers("CD19", "CD5");

    Channels onCase = new Channels(sample.table(), sample.panel());
    int cd19 = onCase.find("CD19").orElseThrow();
    assertThat(plot.x()).isEqualTo(onCase.axis(cd19).labelled("CD19"));
    int[] rows = cells.origins().getFirst().kept();
    assertThat(rows).hasSizeGreaterThan(4_000);
    for (Dots side : plot.layers()) {
      for (int i = 0; i < rows.length; i += 7) {
        assertThat(side.x()[i]).isCloseTo(onCase.column(cd19)[rows[i]], within(1e-3f));
      }
    }
  }

  /** The tube as FlowJo exports its "channel values". */
  private static EventTable onDisplay(Sample sample) {
    Channels channels = new Channels(sample.table(), sample.panel());
    EventTable.Builder table = EventTable.builder("display.csv").scale(ValueScale.display(4096));
    for (int channel = 0; channel < sample.table().channels().size(); channel++) {
      float[] values = channels.column(channel).clone();
      for (int row = 0; row < values.length; row++) {
        values[row] *= 4096;
      }
      var described = sample.table().channels().get(channel);
      table.channel(described.name(), described.label(), values);
    }
    return table.build();
  }
}
