package org.residua.app.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Polygon;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.Screener;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.EventSets;
import org.residua.engine.work.Progress;

class PreGatesTest {
  private final Sample sample =
      Preparation.prepare(Tube.of(Cocktail.ERIC_CD45).withEvents(30_000).simulate(2).table());
  private final Analysis automatic =
      Analysis.of(Screener.withoutModel(sample, Progress.NONE), Limits.DEFAULT);
  private final CasePlots plots = CasePlots.of(automatic);
  private final PreGates gates = new PreGates(plots.channels(), automatic);
  private final Pair singlets = Pair.standard(sample.panel(), 3).get(1);
  private final Pair scatter = Pair.standard(sample.panel(), 3).get(2);
  private final Outline everything = Outline.rectangle(-1, -1, 2, 2);

  private Analysis moved(Analysis from, Pair pair, Outline to) {
    Gate gate = gates.in(from).get(pair.equals(singlets) ? 0 : 1);
    Polygon was = (Polygon) gate.shape();
    return from.with(gates.move(gate.shaped(Polygon.of(was.x(), was.y(), to.x(), to.y())), from));
  }

  private Outline onScatter(Analysis analysis) {
    Polygon shape = (Polygon) gates.in(analysis).get(1).shape();
    return new Outline(
        shape.xs().stream().mapToDouble(x -> x).toArray(),
        shape.ys().stream().mapToDouble(y -> y).toArray());
  }

  @Test
  void anOutlineOfFewCornersHoldsEveryLeukocyteAndLeavesOutTheDebris() {
    Outline outline = onScatter(automatic);
    BitSet inside = plots.scatter(scatter).select(outline);
    assertThat(outline.x()).hasSizeBetween(4, 8);
    assertThat(EventSets.without(automatic.leukocytes(), inside).stream()).isEmpty();
    BitSet debris = EventSets.without(sample.gates().viable(), automatic.leukocytes());
    assertThat(EventSets.without(debris, inside).cardinality())
        .isGreaterThan(debris.cardinality() / 2);
  }

  @Test
  void aGateThatIsNarrowedAndPutBackHoldsTheSameEvents() {
    Outline first = onScatter(automatic);
    Outline lymphocytes = Outline.rectangle(0.35, 0.08, 0.5, 0.15);
    Analysis narrowed = moved(automatic, scatter, lymphocytes);
    assertThat(narrowed.leukocytes())
        .isEqualTo(plots.scatter(scatter).select(lymphocytes, automatic.leukocytes()))
        .isNotEqualTo(automatic.leukocytes());
    assertThat(onScatter(narrowed).x()).isEqualTo(lymphocytes.x());
    assertThat(moved(narrowed, scatter, first).leukocytes()).isEqualTo(automatic.leukocytes());
  }

  @Test
  void aWiderGateTakesInOnlyWhatTheOtherGatesHold() {
    Analysis wider = moved(automatic, scatter, everything);
    assertThat(wider.result().leukocytes()).isGreaterThan(automatic.result().leukocytes() + 500);
    assertThat(EventSets.without(wider.leukocytes(), sample.gates().singlets()).stream()).isEmpty();
    Analysis withDoublets = moved(wider, singlets, everything);
    assertThat(EventSets.without(withDoublets.leukocytes(), sample.gates().singlets()).stream())
        .isNotEmpty();
    assertThat(EventSets.without(withDoublets.leukocytes(), sample.gates().stable()).stream())
        .isEmpty();
  }
}
