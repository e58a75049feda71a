package org.residua.app.workflow.gate;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.report.MembersCsv;
import org.residua.app.report.StatisticsCsv;
import org.residua.engine.exchange.GateFile;
import org.residua.engine.exchange.GateSet;
import org.residua.engine.exchange.GatingMlWriter;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Gated;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Strategy;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.statistics.ChainSplit;
import org.residua.engine.statistics.Denominators;
import org.residua.engine.statistics.Figures;
import org.residua.engine.statistics.Subset;
import org.residua.engine.statistics.Tabulator;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/** One file's events under gates from another program. */
public final class GatedFile {
  private static final String ROOT = "All events";

  private final GateFile file;
  private final GateSet gates;
  private final Readout tube;
  private final Gated gated;

  /**
   * The populations that percentages are of. Without a name, one that is plainly so called is
   * taken.
   *
   * @param whiteCount leukocytes per microlitre
   */
  public record Bases(
      Optional<String> leukocytes, Optional<String> bCells, OptionalDouble whiteCount) {
    public static final Bases USUAL =
        new Bases(Optional.empty(), Optional.empty(), OptionalDouble.empty());
  }

  GatedFile(GateFile file, GateSet gates, Readout tube) {
    this.file = file;
    this.gates = gates;
    this.tube = tube;
    gated = gates.strategy().apply(tube);
    if (gated.problems().size() == gates.strategy().gates().size()) {
      throw refusal(
          "no gate of "
              + file.path().getFileName()
              + " can be applied: "
              + gated.problems().values().iterator().next());
    }
  }

  /** What was not carried over or was changed, and counts that differ from the file's. */
  public List<String> notes() {
    return Stream.concat(gates.notes().stream(), gates.differences(gated).stream()).toList();
  }

  /** A sentence for each reason that gates could not be applied to this tube. */
  public List<String> problems() {
    Map<String, List<String>> names = new LinkedHashMap<>();
    gates
        .strategy()
        .gates()
        .forEach(
            gate ->
                problem(gate)
                    .ifPresent(
                        why ->
                            names
                                .computeIfAbsent(why, _ -> new ArrayList<>())
                                .add(file.title(gate))));
    return names.entrySet().stream()
        .map(each -> "no count for " + GateFile.listed(each.getValue()) + ": " + each.getKey())
        .toList();
  }

  private Optional<String> problem(Gate gate) {
    return Optional.ofNullable(gated.problems().get(gate.id()));
  }

  /**
   * One population's events, by its id, its name or the end of its path.
   *
   * @throws BadFileException unless that is exactly one gate, which this tube can give
   */
  public BitSet events(String population) {
    List<Gate> found = gates.named(population);
    if (found.size() != 1) {
      List<String> paths =
          (found.isEmpty() ? gates.strategy().gates() : found)
              .stream().map(gates.strategy()::path).toList();
      throw new BadFileException(
          file.path(),
          (found.isEmpty()
                  ? "has no population %s for %s; it has %s. %s"
                  : "has more than one population %s for %s; name one of %s. %s")
              .formatted(
                  population,
                  tube.raw().name(),
                  GateFile.listed(paths),
                  String.join(" ", gates.notes()))
              .strip());
    }
    Gate gate = found.getFirst();
    return gated
        .events(gate.id())
        .orElseThrow(
            () ->
                refusal(
                    "the gate "
                        + population
                        + " cannot be applied: "
                        + problem(gate).orElseThrow()));
  }

  private BadFileException refusal(String why) {
    return new BadFileException(tube.raw().name(), why);
  }

  public StatisticsCsv.TubeFigures statistics(Bases bases) {
    Strategy strategy = gates.strategy();
    List<Gate> counted = strategy.gates().stream().filter(gate -> problem(gate).isEmpty()).toList();
    Tabulator tabulator = tabulator();
    Iterator<Figures> figures =
        tabulator
            .tabulate(
                counted.stream()
                    .map(
                        gate ->
                            new Subset(
                                gate.id(),
                                gate.parent(),
                                members(gate.id()),
                                members(gate.parent())))
                    .toList(),
                new Denominators(
                    base(bases.leukocytes(), "leu[ck]ocytes?|wbcs?"),
                    base(bases.bCells(), "b[ _-]?(cells?|lymphocytes?)"),
                    lightChains(),
                    bases.whiteCount()))
            .iterator();
    List<StatisticsCsv.Entry> entries = new ArrayList<>();
    for (Gate gate : strategy.gates()) {
      entries.add(
          new StatisticsCsv.Entry(
              file.title(gate),
              strategy.gate(gate.parent()).map(file::title).orElse(ROOT),
              strategy.path(gate),
              problem(gate).isEmpty() ? Optional.of(figures.next()) : Optional.empty(),
              false,
              problem(gate).orElse("")));
    }
    return new StatisticsCsv.TubeFigures(tube.raw().name(), tabulator.channels(), entries);
  }

  private BitSet members(String id) {
    return gated.events(id).orElseThrow();
  }

  /**
   * Intensities are under the matrix that came with the gates, if that is the only one they use.
   */
  private Tabulator tabulator() {
    List<Unmixing> used =
        gates.strategy().gates().stream()
            .filter(gate -> problem(gate).isEmpty())
            .flatMap(
                gate ->
                    gate.shape() instanceof Region region
                        ? region.dimensions().stream()
                        : Stream.empty())
            .map(Dimension::unmixing)
            .filter(unmixing -> !unmixing.equals(Unmixing.NONE))
            .distinct()
            .toList();
    EventTable table = tube.table();
    return new Tabulator(
        table.events(),
        Tabulator.described(tube.panel()),
        channel -> {
          if (used.size() != 1 || used.contains(Unmixing.OWN)) {
            return table.column(channel);
          }
          Dimension saved =
              Dimension.of(
                  table.channels().get(channel).name(), used.getFirst(), Dimension.UNSCALED);
          return tube.lacks(saved).isEmpty() ? tube.values(saved) : table.column(channel);
        });
  }

  private Optional<BitSet> base(Optional<String> named, String usualName) {
    List<Gate> usual =
        gates.strategy().gates().stream()
            .filter(gate -> gate.name().matches("(?i)" + usualName))
            .toList();
    return named
        .map(this::events)
        .or(() -> usual.size() == 1 ? gated.events(usual.getFirst().id()) : Optional.empty());
  }

  private Optional<ChainSplit> lightChains() {
    boolean both =
        Stream.of(Markers.KAPPA, Markers.LAMBDA)
            .allMatch(chain -> tube.panel().indexOf(chain).isPresent());
    return both ? ChainSplit.of(Preparation.prepare(tube.raw())) : Optional.empty();
  }

  /** A column for each population that has a count. Those that share a name go by their paths. */
  public void writeMembers(OutputStream out) throws IOException {
    List<Gate> all = gates.strategy().gates();
    Map<String, Long> uses =
        all.stream().collect(Collectors.groupingBy(file::title, Collectors.counting()));
    SequencedMap<String, BitSet> columns = new LinkedHashMap<>();
    for (Gate gate : all) {
      String title =
          uses.getOrDefault(file.title(gate), 0L) > 1
              ? gates.strategy().path(gate)
              : file.title(gate);
      gated
          .events(gate.id())
          .ifPresent(events -> columns.put(columns.containsKey(title) ? gate.id() : title, events));
    }
    MembersCsv.write(columns, tube.raw().events(), out);
  }

  /** The same gates as Gating-ML 2.0. */
  public byte[] gatingMl() {
    return GatingMlWriter.write(gates.strategy(), tube, List.of()).getBytes(StandardCharsets.UTF_8);
  }
}
