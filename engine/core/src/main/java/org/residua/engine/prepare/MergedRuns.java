package org.residua.engine.prepare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The acquisitions of a merged sample, each gated on its own, so that one which was stained or read
 * differently is not taken for a fault in the flow.
 */
final class MergedRuns {
  /** An acquisition with less of the events than this cannot move the result by its faults. */
  private static final double SLIGHT = 0.02;

  private final int events;
  private final List<int[]> rows;
  private final List<GatedRun> runs = new ArrayList<>();
  private final GatedRun largest;

  MergedRuns(Signals whole, List<int[]> rows) {
    this.rows = rows;
    events = whole.events();
    int most =
        IntStream.range(0, rows.size())
            .boxed()
            .max(Comparator.comparingInt(run -> rows.get(run).length))
            .orElseThrow();
    largest = GatedRun.of(whole.rows(rows.get(most)), Optional.empty());
    for (int run = 0; run < rows.size(); run++) {
      runs.add(
          run == most
              ? largest
              : GatedRun.of(whole.rows(rows.get(run)), Optional.of(largest.lymphocytes())));
    }
  }

  MarkerScale scale() {
    return largest.signals().scale();
  }

  Gates gates() {
    Map<String, String> skipped = new HashMap<>(largest.gates().skipped());
    runs.forEach(run -> skipped.keySet().retainAll(run.gates().skipped().keySet()));
    return new Gates(
        events,
        pooled(run -> run.gates().stable()),
        pooled(run -> run.gates().singlets()),
        pooled(run -> run.gates().viable()),
        pooled(run -> run.gates().leukocytes()),
        skipped);
  }

  /** Where the largest acquisition has them, with the T cells of all. */
  Lymphocytes lymphocytes() {
    Lymphocytes usual = largest.lymphocytes();
    return new Lymphocytes(usual.forward(), usual.side(), pooled(r -> r.lymphocytes().tCells()));
  }

  List<TubeRun> runs() {
    List<TubeRun> placed = new ArrayList<>();
    for (int run = 0; run < runs.size(); run++) {
      BitSet all = new BitSet();
      all.set(0, rows.get(run).length);
      Lymphocytes own = runs.get(run).lymphocytes();
      placed.add(
          new TubeRun(
              placed(run, all),
              new Lymphocytes(own.forward(), own.side(), placed(run, own.tCells()))));
    }
    return placed;
  }

  /** Each acquisition's flags. One that all of them share is given once. */
  List<Flag> flags(Function<GatedRun, List<Flag>> check) {
    List<List<Flag>> own = runs.stream().map(check).toList();
    List<Flag> flags = new ArrayList<>();
    for (int run = 0; run < runs.size(); run++) {
      for (Flag flag : rows.get(run).length < SLIGHT * events ? List.<Flag>of() : own.get(run)) {
        flags.add(
            own.stream().allMatch(others -> others.contains(flag))
                ? flag
                : Flag.of(flag.kind(), "Acquisition %d: %s", run + 1, flag.message()));
      }
    }
    return flags.stream().distinct().toList();
  }

  private BitSet pooled(Function<GatedRun, BitSet> gate) {
    BitSet all = new BitSet(events);
    IntStream.range(0, runs.size()).forEach(run -> all.or(placed(run, gate.apply(runs.get(run)))));
    return all;
  }

  private BitSet placed(int run, BitSet own) {
    BitSet placed = new BitSet(events);
    int[] places = rows.get(run);
    own.stream().forEach(event -> placed.set(places[event]));
    return placed;
  }
}
