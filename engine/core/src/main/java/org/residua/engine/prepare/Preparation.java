package org.residua.engine.prepare;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Panel;
import org.residua.engine.scale.Compensation;
import org.residua.fcs.Acquisitions;
import org.residua.fcs.EventTable;
import org.residua.fcs.SpilloverStatus;

/** Compensates and gates a file: stable flow, then singlets, live cells and leukocytes. */
public final class Preparation {
  private static final Map<String, String> UNGATED =
      Map.of(
          Gates.STABLE, "no scatter", Gates.SINGLETS, "no scatter", Gates.LEUKOCYTES, "no scatter");

  private static final Set<Flag.Kind> BY_MARKER =
      Set.of(
          Flag.Kind.FAILED_STAIN,
          Flag.Kind.CD19_UNPROVEN,
          Flag.Kind.PRE_GATED,
          Flag.Kind.UNCOMPENSATED,
          Flag.Kind.COMPENSATION_OFF);

  private Preparation() {}

  /** With the channels mapped to markers by their names. */
  public static Sample prepare(EventTable table) {
    return prepare(table, Panel.of(table));
  }

  public static Sample prepare(EventTable raw, Panel panel) {
    Sample gated = gated(raw, panel);
    // Until it is known which channel holds a marker, nothing shows that it has gone wrong.
    Stream<Flag> checked =
        gated.flags().stream()
            .filter(
                flag ->
                    !BY_MARKER.contains(flag.kind())
                        || panel.questions().isEmpty()
                        || raw.spilloverStatus().unusable());
    return new Sample(
        gated.table(),
        panel,
        gated.scale(),
        gated.gates(),
        gated.lymphocytes(),
        gated.matrixKnown(),
        Stream.concat(OpenQuestions.flags(gated), checked).toList(),
        gated.runs());
  }

  private static Sample gated(EventTable raw, Panel panel) {
    EventTable table = CommonScale.of(Compensation.apply(raw), panel);
    MarkerScale scale = MarkerScale.of(table, panel);
    boolean matrixKnown =
        raw.spilloverStatus() == SpilloverStatus.OK
            || raw.spilloverStatus() == SpilloverStatus.ALREADY_APPLIED;
    if (panel.forwardScatter().isEmpty() || panel.sideScatter().isEmpty()) {
      BitSet all = Columns.select(table.events(), _ -> true);
      return new Sample(
          table,
          panel,
          scale,
          new Gates(table.events(), all, all, all, all, UNGATED),
          new Lymphocytes(1, 1, new BitSet()),
          matrixKnown,
          List.of(new Flag(Flag.Kind.WRONG_PANEL, "The file lacks forward or side scatter.")));
    }
    Signals signals = new Signals(table, panel, scale);
    Function<GatedRun, List<Flag>> check =
        run ->
            new Quality(run.signals(), run.gates(), run.lymphocytes()).flags(raw.spilloverStatus());
    List<int[]> acquisitions = Acquisitions.of(table);
    if (acquisitions.isEmpty()) {
      GatedRun run = GatedRun.of(signals, Optional.empty());
      return new Sample(
          table,
          panel,
          run.signals().scale(),
          run.gates(),
          run.lymphocytes(),
          matrixKnown,
          check.apply(run));
    }
    MergedRuns merged = new MergedRuns(signals, acquisitions);
    return new Sample(
        table,
        panel,
        merged.scale(),
        merged.gates(),
        merged.lymphocytes(),
        matrixKnown,
        merged.flags(check),
        merged.runs());
  }
}
