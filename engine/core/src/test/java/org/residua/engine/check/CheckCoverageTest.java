package org.residua.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.VirtualResult;
import org.residua.engine.result.Category;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.train.TrainingOptions;

/** The check tells the truth: what fresh donors really give lies within its intervals. */
@Tag("acceptance")
class CheckCoverageTest {
  private static final int EVENTS = Integer.getInteger("residua.events", 100_000);
  private static final long SEED = Long.getLong("residua.seed", 9_100_000);
  private static final int FRESH = Integer.getInteger("residua.fresh", 24);
  private static final int[] CELLS = {26, 50, 100, 500};
  private static final List<Condition> DONORS =
      List.of(
          Condition.BLOOD,
          Condition.BLOOD,
          Condition.REGENERATING,
          Condition.MARROW,
          Condition.BLOOD,
          Condition.MARROW);

  @Test
  void inFiveOfSixLabsEveryRealRateLiesWithinItsInterval(@TempDir Path scratch) {
    List<Map.Entry<String, SimulatedLab>> labs =
        List.of(
            Map.entry("own, ERIC with CD22 and CD3", SimulatedLab.own(Cocktail.ERIC_CD22_CD3)),
            Map.entry("shared, eric8", SimulatedLab.shared("eric8", 1, scratch)),
            Map.entry("own, without CD79b and CD81", SimulatedLab.own(Cocktail.NO_CD79B_CD81)),
            Map.entry("shared, nocd81", SimulatedLab.shared("nocd81", 2, scratch)),
            Map.entry("own, ERIC with CD45", SimulatedLab.own(Cocktail.ERIC_CD45)),
            Map.entry("shared, eric6", SimulatedLab.shared("eric6", 3, scratch)));
    long truthful =
        IntStream.range(0, labs.size())
            .filter(i -> holds(labs.get(i).getKey(), labs.get(i).getValue(), SEED + 1000L * i))
            .count();
    assertThat(truthful).isGreaterThanOrEqualTo(5);
  }

  private static boolean holds(String name, SimulatedLab lab, long seed) {
    AssayModel model =
        TrainedAssays.train(
            files(lab, DONORS.size(), i -> SimulatedLab.Order.clear(DONORS.get(i), seed + i)),
            files(
                lab,
                3,
                i ->
                    new SimulatedLab.Order(
                        Condition.BLOOD, EVENTS / (5 + 20 * i), 0, seed + 10 + i)),
            TrainingOptions.DEFAULT);
    AssayCheck check = AssayCheck.of(model);
    AssayCheck.ClearTubes said = check.clear(AssayCheck.Source.ALL).orElseThrow();
    List<Category> clear =
        read(model, files(lab, FRESH, i -> SimulatedLab.Order.clear(donor(i), seed + 100 + i)));
    boolean holds =
        compare(name + ": clear, to review", said.review(), clear, Category.NEEDS_REVIEW::equals);
    holds &= compare(name + ": clear, false alarm", said.falseAlarm(), clear, Category::detected);
    for (VirtualResult.Planted kind :
        List.of(VirtualResult.Planted.TYPICAL_CLL, VirtualResult.Planted.ATYPICAL_CLL)) {
      boolean typical = kind == VirtualResult.Planted.TYPICAL_CLL;
      List<Category> real =
          read(
              model,
              files(
                  lab,
                  FRESH,
                  i ->
                      new SimulatedLab.Order(
                          donor(i / 4),
                          CELLS[i % 4],
                          typical ? 0 : 1 + i % 3,
                          seed + (typical ? 300 : 600) + i)));
      AssayCheck.CloneTubes row = check.pooled(AssayCheck.Source.ALL, kind).orElseThrow();
      holds &= compare(name + ": " + kind + " detected", row.detected(), real, Category::detected);
      holds &=
          compare(
              name + ": " + kind + " missed",
              row.missed(),
              real,
              each -> each.counted() && !each.detected());
    }
    return holds;
  }

  private static Condition donor(int number) {
    return DONORS.get(number % DONORS.size());
  }

  private static List<TrainedAssays.EventSource> files(
      SimulatedLab lab, int count, IntFunction<SimulatedLab.Order> order) {
    return lab.tubes(IntStream.range(0, count).mapToObj(order).toList(), EVENTS).stream()
        .<TrainedAssays.EventSource>map(table -> () -> table)
        .toList();
  }

  private static List<Category> read(AssayModel model, List<TrainedAssays.EventSource> files) {
    return files.stream()
        .map(file -> TrainedAssays.screen(model, file.get()).result().category())
        .toList();
  }

  private static boolean compare(
      String what, TubeRate said, List<Category> real, Predicate<Category> hit) {
    long hits = real.stream().filter(hit).count();
    boolean holds = said.holds((double) hits / real.size());
    System.out.printf(
        "%s: check %d of %d (%.2f-%.2f), real %d of %d%s%n",
        what,
        said.hits(),
        said.tubes(),
        said.low(),
        said.high(),
        hits,
        real.size(),
        holds ? "" : " OUTSIDE");
    return holds;
  }
}
