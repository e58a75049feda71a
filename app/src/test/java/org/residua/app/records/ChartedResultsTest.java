package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.Outbox;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.Reach;

/** Whatever is signed, amended, moved and voided, a chart ends with what stands, and no more. */
class ChartedResultsTest {
  /** Counts among 500,000 leukocytes, and what a chart must show of them, worked out by hand. */
  private record Kind(int cll, int other, String shown) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind(105, 0, "detected ^0.021 105 - A"),
          new Kind(5000, 0, "detected ^1.0 5000 - A"),
          new Kind(30, 0, "detected-below-lloq <^0.010 30 - A"),
          new Kind(0, 0, "not-detected <^0.0040 - - N"),
          new Kind(15, 0, "needs-review - - - -"),
          new Kind(0, 10_000, "other-clone - - ^2.0 A"));

  private enum Step {
    ADD_TUBE,
    SIGN,
    AMEND,
    RECOUNT,
    MOVE,
    VOID,
    SEND_AGAIN
  }

  @TempDir Path folder;
  private final Map<Step, Integer> taken = new EnumMap<>(Step.class);
  private int files;

  @Test
  void aFewSequences() throws IOException {
    sequences(12);
  }

  @Test
  @Tag("acceptance")
  void manySequences() throws IOException {
    sequences(300);
  }

  @Test
  void aResultThatTheFirstReleaseMovedIsTakenFromTheWrongChart() throws IOException {
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      MadeUpCases bench = new MadeUpCases(lab.store());
      Session reviewer = bench.staff().reviewer();
      lab.changeSettings(bench.staff().administrator(), Map.of(Setting.SECOND_SIGNER, "no"));
      bench.signed(MadeUpCases.who("P1", "", "A1"));
      CaseRecord amended = lab.flow().amend(reviewer, bench.reread(1), "Swapped");
      lab.flow().correct(reviewer, amended, MadeUpCases.who("P2", "", "A2"), "Swapped");
      bench.sign(reviewer, bench.reread(1), "Seen.");
      // As the upgrade finds it: both versions under one order, and no withdrawal.
      bench.execute("DELETE FROM dispatch WHERE kind = 'WITHDRAWN'");
      bench.execute("UPDATE dispatch SET order_number = 'CASE1'");

      List<Path> sent = lab.exports().hl7(reviewer, bench.reread(1), folder.resolve("out"));
      assertThat(sent)
          .extracting(file -> file.getFileName().toString())
          .containsExactly("case1-v1_voided.hl7", "case1-v2.hl7");
      assertThat(Files.readString(sent.getFirst()))
          .contains("|P1^", Outbox.MISFILED)
          .containsPattern("\\|67128-9\\^[^\\r]*\\|W\\r")
          .doesNotContain("|P2^", "^0.020");
      assertThat(Files.readString(sent.getLast()))
          .contains("|P2^", "||^0.020|%^^UCUM||A|||F")
          .doesNotContain("|P1^");
    }
  }

  private void sequences(int count) throws IOException {
    Path outbox = Files.createDirectory(folder.resolve("hl7"));
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      MadeUpCases bench = new MadeUpCases(lab.store());
      lab.changeSettings(
          bench.staff().administrator(),
          Map.of(Setting.HL7_FOLDER, outbox.toString(), Setting.SECOND_SIGNER, "no"));
      for (int seed = 0; seed < count; seed++) {
        new Sequence(lab, bench, outbox, seed).run();
      }
      assertThat(bench.problems()).isEmpty();
    }
    assertThat(taken).containsOnlyKeys(Step.values());
  }

  private final class Sequence {
    private final Lab lab;
    private final MadeUpCases bench;
    private final Session reviewer;
    private final Path outbox;
    private final int seed;
    private final Random random;
    private final Receiver receiver = new Receiver();
    private final List<Long> tubes = new ArrayList<>();
    private final Map<Long, Kind> counted = new HashMap<>();

    /** What each report that stands must show, by its tubes. */
    private final Map<List<Long>, String> truth = new HashMap<>();

    Sequence(Lab lab, MadeUpCases bench, Path outbox, int seed) {
      this.lab = lab;
      this.bench = bench;
      this.outbox = outbox;
      this.seed = seed;
      reviewer = bench.staff().reviewer();
      random = new Random(seed);
    }

    void run() throws IOException {
      addTube(someone());
      List<Step> steps = new ArrayList<>(List.of(Step.values()));
      steps.addAll(
          List.of(
              Step.SIGN,
              Step.SIGN,
              Step.SIGN,
              Step.AMEND,
              Step.AMEND,
              Step.RECOUNT,
              Step.RECOUNT,
              Step.MOVE));
      List<String> story = new ArrayList<>();
      for (int i = 0; i < 40; i++) {
        Step step = steps.get(random.nextInt(steps.size()));
        List<CaseRecord> live =
            tubes.stream()
                .map(bench::reread)
                .filter(each -> each.state() != CaseState.VOIDED)
                .toList();
        try {
          if (live.isEmpty()) {
            addTube(someone());
          } else {
            take(step, live.get(random.nextInt(live.size())));
            taken.merge(step, 1, Integer::sum);
            story.add(step.name());
          }
        } catch (Refusal _) {
          // A step that is refused must send nothing, which the comparison below holds it to.
          story.add("refused " + step);
        }
        assertThat(lab.exports().deliver()).isEmpty();
        collect();
        assertThat(receiver.standing().stream().map(ChartedResultsTest::shown))
            .as("seed %d after %s", seed, story)
            .containsExactlyInAnyOrderElementsOf(truth.values());
      }
    }

    private void take(Step step, CaseRecord tube) {
      switch (step) {
        case ADD_TUBE -> addTube(tube.identity());
        case SIGN -> sign(tube);
        case AMEND -> lab.flow().amend(reviewer, tube, "Looked again");
        case RECOUNT -> recount(tube);
        case MOVE -> lab.flow().correct(reviewer, tube, someone(), "Swapped");
        case VOID -> {
          lab.store().cases().makeVoid(reviewer, tube, "Clotted");
          truth.keySet().removeIf(covered -> covered.contains(tube.id()));
        }
        case SEND_AGAIN -> lab.exports().hl7(reviewer, tube, outbox);
      }
    }

    private Identity someone() {
      return MadeUpCases.who(
          "P" + seed + "x" + random.nextInt(2), "", "A" + seed + "x" + random.nextInt(3));
    }

    private void addTube(Identity who) {
      files++;
      CaseRecord tube = bench.screen(bench.file(files + " tube", "panel " + files, who).into(), 0);
      tubes.add(tube.id());
      recount(tube);
    }

    private void recount(CaseRecord tube) {
      Kind kind = KINDS.get(random.nextInt(KINDS.size()));
      var counts = new MrdResult.Counts(600_000, 500_000, kind.cll(), kind.other());
      MrdResult result = MrdResult.of(counts, Limits.DEFAULT, List.of(), Reach.UNQUALIFIED);
      lab.store().cases().edited(reviewer, tube, bench.put("edits"), result, "recounted");
      counted.put(tube.id(), kind);
    }

    private void sign(CaseRecord tube) {
      List<Long> covered = lab.index().specimenOf(tube).ids();
      long level = bench.sign(reviewer, tube, "Seen.").caseId();
      List<String> all = covered.stream().map(id -> counted.get(id).shown()).toList();
      String shown = counted.get(level).shown();
      // Another tube's clone makes any result abnormal, and its doubt keeps one from being normal.
      if (all.stream().anyMatch(each -> each.endsWith("A"))) {
        shown = shown.replaceFirst(".$", "A");
      } else if (all.stream().anyMatch(each -> each.startsWith("needs"))) {
        shown = shown.replaceFirst(".$", "-");
      }
      truth.keySet().removeIf(earlier -> !Collections.disjoint(earlier, covered));
      truth.put(
          covered, tube.identity().patientId() + " " + tube.identity().accession() + " " + shown);
    }

    /** As an interface engine does: by name, taking each file away. */
    private void collect() throws IOException {
      try (Stream<Path> waiting = Files.list(outbox)) {
        for (Path file : waiting.sorted().toList()) {
          receiver.take(Files.readString(file));
          Files.delete(file);
        }
      }
    }
  }

  private static String shown(Receiver.Order order) {
    return String.join(
        " ",
        order.chart,
        order.values.getOrDefault("MRD-CATEGORY", "-").replaceFirst("\\^.*", ""),
        order.values.getOrDefault("67128-9", "-"),
        order.values.getOrDefault("MRD-CELLS", "-"),
        order.values.getOrDefault("MRD-OTHER-CLONE", "-"),
        order.flags.getOrDefault(
            order.values.containsKey("67128-9") ? "67128-9" : "MRD-CATEGORY", "-"));
  }
}
