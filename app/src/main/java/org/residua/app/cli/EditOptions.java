package org.residua.app.cli;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import picocli.CommandLine.Option;

/** Corrections to a case, typed on the command line. */
final class EditOptions {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

  @Option(names = "--reset", description = "Go back to the automatic result first.")
  private boolean reset;

  @Option(names = "--undo", description = "Take the last edit back first.")
  private boolean undo;

  @Option(names = "--include", paramLabel = "EVENTS", description = "Count these as leukocytes.")
  private String include = "";

  @Option(
      names = "--exclude",
      paramLabel = "EVENTS",
      description = "Leave these out of both counts.")
  private String exclude = "";

  @Option(names = "--add", paramLabel = "EVENTS", description = "Call these CLL.")
  private String add = "";

  @Option(names = "--remove", paramLabel = "EVENTS", description = "Call these not CLL.")
  private String remove = "";

  @Option(
      names = "--other-clone",
      paramLabel = "EVENTS",
      description = "Call these another B-cell clone.")
  private String otherClone = "";

  @Option(
      names = "--confirm",
      paramLabel = "POPULATION",
      description = "Confirm a found population, by its name, as another B-cell clone.")
  private List<String> confirmed = new ArrayList<>();

  @Option(names = "--category", paramLabel = "CATEGORY", description = "Set it, with --reason.")
  private String category = "";

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      description = "Why, for the report. A category needs it.")
  private String reason = "";

  String reason() {
    return reason;
  }

  /** The case's edits, with these after them. */
  List<Edit> appliedTo(Analysis analysis) {
    List<Edit> edits = new ArrayList<>(reset ? analysis.matrixEdit() : analysis.edits());
    if (undo && !edits.isEmpty()) {
      edits.removeLast();
    }
    int events = analysis.result().events();
    parse(include, events).map(Edit.IncludeLeukocytes::new).ifPresent(edits::add);
    parse(exclude, events).map(Edit.ExcludeLeukocytes::new).ifPresent(edits::add);
    parse(add, events).map(Edit.AddCells::new).ifPresent(edits::add);
    parse(remove, events).map(Edit.RemoveCells::new).ifPresent(edits::add);
    parse(otherClone, events)
        .ifPresent(cells -> edits.add(new Edit.MarkCells(cells, PopulationRole.OTHER_CLONE)));
    confirmed.forEach(
        name ->
            edits.add(new Edit.Confirm(bCells(analysis, name).id(), PopulationRole.OTHER_CLONE)));
    if (!category.isEmpty()) {
      edits.add(new Edit.SetCategory(Category.parse(category), reason));
    }
    return edits;
  }

  private static Population bCells(Analysis analysis, String name) {
    List<Population> found =
        analysis.tree().biological().stream().filter(each -> each.role().bLineage()).toList();
    return found.stream()
        .filter(each -> each.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "the case has no B-cell population '"
                        + name
                        + "'; it has "
                        + found.stream().map(Population::name).toList()));
  }

  private static Optional<BitSet> parse(String list, int events) {
    if (list.isBlank()) {
      return Optional.empty();
    }
    BitSet chosen = new BitSet();
    for (String part : list.strip().split("[,\\s]+", -1)) {
      Matcher range = RANGE.matcher(part);
      int first = range.matches() ? Integer.parseInt(range.group(1)) : -1;
      int last = first < 0 || range.group(2) == null ? first : Integer.parseInt(range.group(2));
      if (first < 0 || last < first || last >= events) {
        throw new Refusal("'" + part + "' is not an event or range from 0 to " + (events - 1));
      }
      chosen.set(first, last + 1);
    }
    return Optional.of(chosen);
  }
}
