package org.residua.app.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Pair;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.Screener;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;

class PreGatesTest {
  private final Sample sample =
      Preparation.prepare(Tube.of(Cocktail.ERIC_CD45).withEvents(30_000).simulate(2).table());
  private final Analysis automatic =
      Analysis.of(Screener.withoutModel(sample, Progress.NONE), Limits.DEFAULT);
  private final CasePlots plots = CasePlots.of(automatic);
  private final PreGates gates = new PreGates(plots.channels(), sample.gates());
  private final Pair singlets = Pair.standard(sample.panel(), 3).get(1);
  private final Pair scatter = Pair.standard(sample.panel(), 3).get(2);
  private final Outline everything = Outline.rectangle(-1, -1, 2, 2);

  private Analysis moved(Analysis from, Pair pair, Outline to) {
    return from.withEdits(
        Stream.concat(from.edits().stream(), gates.move(pair, to, from).stream()).toList());
  }

  @Test
  void anOutlineOfFewCornersHoldsEveryLeukocyteAndLeavesOutTheDebris() {
    Outline outline = gates.on(scatter, automatic).orElseThrow();
    BitSet inside = plots.scatter(scatter).select(outline);
    assertThat(outline.x()).hasSizeBetween(4, 8);
    assertThat(PreGates.without(automatic.leukocytes(), inside).stream()).isEmpty();
    BitSet debris = PreGates.without(sample.gates().viable(), automatic.leukocytes());
    assertThat(PreGates.without(debris, inside).cardinality())
        .isGreaterThan(debris.cardinality() / 2);
  }

  @Test
  void aGateThatIsNarrowedAndPutBackHoldsTheSameEvents() {
    Outline first = gates.on(scatter, automatic).orElseThrow();
    Outline lymphocytes = Outline.rectangle(0.35, 0.08, 0.5, 0.15);
    Analysis narrowed = moved(automatic, scatter, lymphocytes);
    assertThat(narrowed.leukocytes())
        .isEqualTo(plots.scatter(scatter).select(lymphocytes, automatic.leukocytes()))
        .isNotEqualTo(automatic.leukocytes());
    assertThat(moved(narrowed, scatter, first).leukocytes()).isEqualTo(automatic.leukocytes());
  }

  @Test
  void aWiderGateTakesInOnlyWhatTheOtherGatesHold() {
    Analysis wider = moved(automatic, scatter, everything);
    assertThat(wider.result().leukocytes()).isGreaterThan(automatic.result().leukocytes() + 500);
    assertThat(PreGates.without(wider.leukocytes(), sample.gates().singlets()).stream()).isEmpty();
    Analysis withDoublets = moved(wider, singlets, everything);
    assertThat(PreGates.without(withDoublets.leukocytes(), sample.gates().singlets()).stream())
        .isNotEmpty();
    assertThat(PreGates.without(withDoublets.leukocytes(), sample.gates().stable()).stream())
        .isEmpty();
  }
}
