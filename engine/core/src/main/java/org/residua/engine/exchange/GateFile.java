package org.residua.engine.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.residua.engine.gate.Gate;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/**
 * Gates that were drawn elsewhere: a Gating-ML 2.0 file, a FlowJo 10 workspace or a FACSDiva
 * experiment.
 */
public final class GateFile {
  private static final int MOST_LISTED = 12;

  private final Path file;
  private final boolean gatingMl;
  private final List<GateSource> sources;

  private GateFile(Path file, XmlElement root) {
    this.file = file;
    gatingMl = "Gating-ML".equals(root.name());
    sources =
        switch (root.name()) {
          case "Gating-ML" -> List.of(GatingMlReader.source(root));
          case "Workspace" -> FlowJoWorkspace.sources(root);
          case "bdfacs" -> DivaExperiment.sources(root);
          default ->
              throw new BadFileException(
                  file, "is not Gating-ML, a FlowJo workspace or a FACSDiva experiment");
        };
    if (choices().isEmpty()) {
      throw new BadFileException(file, "holds no gates");
    }
  }

  /**
   * Reads a file of any of the three kinds, whatever its name.
   *
   * @throws BadFileException here and in every other method, with the cause in a lab's words
   */
  public static GateFile read(Path file) {
    return refusing(file, () -> new GateFile(file, XmlFile.read(file)));
  }

  public Path path() {
    return file;
  }

  /** What tables call a population: its Gating-ML id, or its own name in a workspace. */
  public String title(Gate gate) {
    return gatingMl ? gate.id() : gate.name();
  }

  /** The groups, worksheets and samples that have gates. */
  public List<String> choices() {
    return sources.stream().filter(GateSource::hasGates).map(GateSource::name).distinct().toList();
  }

  /** The gates of one of the {@link #choices}, applied to any tube. */
  public GateSet forTube(EventTable tube, String choice) {
    List<GateSource> named =
        sources.stream()
            .filter(GateSource::hasGates)
            .filter(
                source ->
                    source.name().equalsIgnoreCase(choice.strip())
                        || source.tube().filter(clues -> clues.names(choice)).isPresent())
            .toList();
    if (named.isEmpty()) {
      throw new BadFileException(
          file, "has no group or sample " + choice + " with gates; it has " + listed(choices()));
    }
    List<GateSource> own = named.stream().filter(source -> source.isOf(tube)).toList();
    return agreed(
        own.isEmpty() ? named : own, tube, "has different gates under the name " + choice);
  }

  /**
   * The gates that were drawn on this tube. If the file does not know the tube, they are its shared
   * gates, or those that all of its samples have; where that leaves a choice, it is refused.
   *
   * @param tube as it was read, with its matrix still to be applied
   */
  public GateSet forTube(EventTable tube) {
    List<GateSource> gated = sources.stream().filter(GateSource::hasGates).toList();
    List<GateSource> own = gated.stream().filter(source -> source.isOf(tube)).toList();
    if (!own.isEmpty()) {
      List<GateSource> named =
          own.stream().filter(source -> source.tube().orElseThrow().names(tube.name())).toList();
      return agreed(
          named.isEmpty() ? own : named,
          tube,
          "holds " + tube.name() + " more than once, with different gates");
    }
    int best = gated.stream().mapToInt(GateSource::preference).max().orElseThrow();
    List<GateSource> shared = gated.stream().filter(source -> source.preference() == best).toList();
    String lack = "has no gates of its own for " + tube.name();
    GateSet gates = agreed(shared, tube, lack + ", and more than one set that could be used");
    return gatingMl
        ? gates
        : gates.noting(
            file.getFileName()
                + " "
                + lack
                + ", so those of "
                + shared.getFirst().name()
                + " were used.");
  }

  private GateSet agreed(List<GateSource> candidates, EventTable tube, String otherwise) {
    GateSet first = gates(candidates.getFirst(), tube);
    if (candidates.stream()
        .skip(1)
        .anyMatch(other -> !gates(other, tube).strategy().equals(first.strategy()))) {
      throw new BadFileException(file, otherwise + "; choose one of " + listed(choices()));
    }
    if (first.strategy().gates().isEmpty()) {
      throw new BadFileException(
          file, "none of its gates can be used. " + String.join(" ", first.notes()));
    }
    return first;
  }

  private GateSet gates(GateSource source, EventTable tube) {
    return refusing(file, () -> source.reading().gates(tube, source.isOf(tube)));
  }

  private static <T> T refusing(Path file, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw new BadFileException(file, Objects.toString(e.getMessage(), "is damaged"), e);
    }
  }

  /** Names for a message, cut short if they are many. */
  public static String listed(List<String> names) {
    String shown = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    return names.size() > MOST_LISTED
        ? shown + " and " + (names.size() - MOST_LISTED) + " more"
        : shown;
  }
}
