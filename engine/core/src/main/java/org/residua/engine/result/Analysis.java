package org.residua.engine.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Flag;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.Phenotyper;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;
import org.residua.engine.tree.TreeDraft;

/** The automatic tree and its edits, in order: the one place where a result is derived. */
public final class Analysis {
  private static final int MOST_FLAGGED = 3;
  private static final int MARKERS_FOR_MRD5 = 6;

  /**
   * What no edit changes.
   *
   * @param recorded results that stand as they were stored, whatever today's rules would give
   */
  private record Ground(
      Screening screening, Limits limits, Phenotyper phenotyper, List<Recorded> recorded) {}

  private record Recorded(List<Edit> edits, MrdResult result) {}

  private final Ground ground;
  private final List<AuthoredEdit> history;
  private final PopulationTree tree;
  private final BitSet cll;
  private final MrdResult result;

  private Analysis(Ground ground, List<AuthoredEdit> history) {
    this.ground = ground;
    this.history = List.copyOf(history);
    Screening screening = ground.screening();
    TreeDraft draft =
        new TreeDraft(screening.sample(), screening.leukocytes(), screening.populations());
    List<Edit> edits = edits();
    edits.forEach(edit -> apply(edit, draft));
    tree = draft.tree(ground.phenotyper());
    cll = tree.events(PopulationRole.CLL);
    result =
        ground.recorded().stream()
            .filter(stored -> stored.edits().equals(edits))
            .map(Recorded::result)
            .findFirst()
            .orElseGet(() -> decided(counted(draft), edits));
  }

  /** The automatic result. */
  public static Analysis of(Screening screening, Limits limits) {
    return new Analysis(new Ground(screening, limits, phenotyper(screening), List.of()), List.of());
  }

  /** A stored analysis, with the results that it had before and after its edits. */
  public static Analysis restored(
      Screening screening, MrdResult automatic, List<AuthoredEdit> history, MrdResult edited) {
    List<Recorded> recorded =
        List.of(
            new Recorded(List.of(), automatic),
            new Recorded(history.stream().map(AuthoredEdit::edit).toList(), edited));
    return new Analysis(
        new Ground(screening, automatic.limits(), phenotyper(screening), recorded), history);
  }

  /**
   * With one more edit.
   *
   * @throws IllegalArgumentException with words for the user, if the edit cannot be made
   */
  public Analysis with(Edit edit) {
    return withEdits(Stream.concat(edits().stream(), Stream.of(edit)).toList());
  }

  /** With these edits in the place of its own, as for undo, redo and reset. */
  public Analysis withEdits(List<Edit> replacement) {
    return withEdits(replacement, "");
  }

  /** The same, by someone. The edits that it already begins with keep their authors. */
  public Analysis withEdits(List<Edit> replacement, String author) {
    List<AuthoredEdit> next = new ArrayList<>();
    IntStream.range(0, Math.min(history.size(), replacement.size()))
        .takeWhile(i -> history.get(i).edit().equals(replacement.get(i)))
        .forEach(i -> next.add(history.get(i)));
    replacement.stream()
        .skip(next.size())
        .forEachOrdered(edit -> next.add(new AuthoredEdit(edit, author)));
    return new Analysis(ground, next);
  }

  /** Without any edit. */
  public Analysis automatic() {
    return history.isEmpty() ? this : new Analysis(ground, List.of());
  }

  public Screening screening() {
    return ground.screening();
  }

  public List<Edit> edits() {
    return history.stream().map(AuthoredEdit::edit).toList();
  }

  public List<AuthoredEdit> history() {
    return history;
  }

  public PopulationTree tree() {
    return tree;
  }

  /** The events of the denominator. Callers must not change the set. */
  public BitSet leukocytes() {
    return tree.events(Population.LEUKOCYTES);
  }

  /** The counted CLL cells, all of them leukocytes. Callers must not change the set. */
  public BitSet cll() {
    return cll;
  }

  /** Abnormal B cells that are not CLL, confirmed as another clone or not. */
  public BitSet unexplained() {
    return EventSets.either(
        tree.events(PopulationRole.SUSPECT), tree.events(PopulationRole.OTHER_CLONE));
  }

  /** The abnormal populations as they stand, from which a screener learns a patient's clones. */
  public List<FoundPopulation> clones() {
    return tree.biological().stream()
        .filter(each -> each.role().abnormal() && each.cells() >= ground.limits().lodCells())
        .map(each -> new FoundPopulation(each.name(), each.role(), each.events()))
        .toList();
  }

  public MrdResult result() {
    return result;
  }

  private static Phenotyper phenotyper(Screening screening) {
    return new Phenotyper(screening.sample(), screening.normals());
  }

  private static void apply(Edit edit, TreeDraft draft) {
    switch (edit) {
      case Edit.AddCells(BitSet events) -> draft.mark(events, PopulationRole.CLL);
      case Edit.RemoveCells(BitSet events) -> draft.unmark(events, PopulationRole.CLL);
      case Edit.MarkCells(BitSet events, PopulationRole role) -> draft.mark(events, role);
      case Edit.Confirm(String population, PopulationRole role) -> draft.confirm(population, role);
      case Edit.IncludeLeukocytes(BitSet events) -> draft.include(events);
      case Edit.ExcludeLeukocytes(BitSet events) -> draft.exclude(events);
      case Edit.SetCategory _ -> {}
    }
  }

  private MrdResult counted(TreeDraft draft) {
    Screening screening = ground.screening();
    List<Flag> flags = new ArrayList<>();
    draft.unsettled(Limits.REVIEW_CELLS).stream()
        .limit(MOST_FLAGGED)
        .map(this::suspectFlag)
        .forEach(flags::add);
    flags.addAll(screening.flags());
    Panel panel = screening.sample().panel();
    return MrdResult.of(
        new MrdResult.Counts(
            screening.sample().events(),
            leukocytes().cardinality(),
            cll.cardinality(),
            tree.events(PopulationRole.OTHER_CLONE).cardinality()),
        ground.limits(),
        flags,
        new Reach(
            screening.limitCheck().orElse(null),
            !(panel.has(Markers.KAPPA) && panel.has(Markers.LAMBDA)),
            panel.markers().size() < MARKERS_FOR_MRD5));
  }

  /** Gating a suspect population out does not settle it: a person must say what it is. */
  private Flag suspectFlag(BitSet members) {
    BitSet counted = EventSets.both(members, leukocytes());
    BitSet cells = counted.isEmpty() ? members : counted;
    return Flag.of(
        Flag.Kind.ABNORMAL_B_CELLS,
        "Abnormal B-cell population, not typical of CLL: %,d cells, %s.",
        cells.cardinality(),
        ground.phenotyper().of(cells).differences());
  }

  private static MrdResult decided(MrdResult counted, List<Edit> edits) {
    if (edits.isEmpty() || !(edits.getLast() instanceof Edit.SetCategory(var chosen, var why))) {
      return counted;
    }
    Optional<String> objection = counted.objectionTo(chosen);
    if (objection.isPresent()) {
      throw new IllegalArgumentException(objection.get());
    }
    return counted.overriddenTo(chosen, why);
  }
}
