package org.residua.engine.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.gate.Readout;
import org.residua.engine.layout.Layout;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.LimitCheck;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Phenotyper;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;
import org.residua.fcs.EventTable;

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
      Screening screening,
      Limits limits,
      Phenotyper phenotyper,
      Readout readout,
      Gating template,
      List<Recorded> recorded) {
    static Ground of(Screening screening, Limits limits, EventTable raw, List<Recorded> recorded) {
      Sample sample = screening.sample();
      return new Ground(
          screening,
          limits,
          new Phenotyper(sample, screening.normals(), screening.populations()),
          new Readout(raw, sample.table(), sample.panel()),
          Gating.NONE,
          recorded);
    }
  }

  /** A stored result, by the edits that bear on it. */
  private record Recorded(List<Edit> edits, MrdResult result) {}

  private final Ground ground;
  private final List<AuthoredEdit> history;
  private final Gating gating;
  private final PopulationTree tree;
  private final BitSet cll;
  private final MrdResult result;

  private Analysis(Ground ground, List<AuthoredEdit> history) {
    this.ground = ground;
    this.history = List.copyOf(history);
    Replay replay =
        new Replay(
            ground.screening(),
            ground.template().withRoles(Map.of()),
            edits(),
            ground.readout(),
            ground.phenotyper());
    gating = replay.gating;
    tree = replay.tree;
    cll = tree.events(PopulationRole.CLL);
    List<Edit> bearing = corrections();
    result =
        ground.recorded().stream()
            .filter(stored -> stored.edits().equals(bearing))
            .map(Recorded::result)
            .findFirst()
            .orElseGet(() -> decided(counted(replay.suspects), bearing));
  }

  /** The automatic result. */
  public static Analysis of(Screening screening, Limits limits) {
    return of(screening, limits, screening.sample().table());
  }

  /** The same, with the events before compensation, which imported gates may ask for. */
  public static Analysis of(Screening screening, Limits limits, EventTable raw) {
    return new Analysis(Ground.of(screening, limits, raw, List.of()), List.of());
  }

  /** A stored analysis, with the results that it had before and after its edits. */
  public static Analysis restored(
      Screening screening,
      EventTable raw,
      MrdResult automatic,
      List<AuthoredEdit> history,
      MrdResult edited) {
    List<Edit> edits = Replay.bearing(history.stream().map(AuthoredEdit::edit).toList());
    List<Recorded> recorded =
        List.of(new Recorded(List.of(), automatic), new Recorded(edits, edited));
    return new Analysis(Ground.of(screening, automatic.limits(), raw, recorded), history);
  }

  /**
   * With an assay's gates, until an edit sets others. Their roles wait for a person to put them in
   * force, as a gate that was drawn on another tube must never clear this one unseen.
   */
  public Analysis withTemplate(Gating template) {
    return new Analysis(
        new Ground(
            ground.screening(),
            ground.limits(),
            ground.phenotyper(),
            ground.readout(),
            template,
            ground.recorded()),
        history);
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

  /** The edits that bear on the result: not those that only draw gates to look at. */
  public List<Edit> corrections() {
    return Replay.bearing(edits());
  }

  /** The drawn gates as they stand. */
  public Gating gating() {
    return gating;
  }

  /** Whether an edit has put other gates in the place of the template's. */
  public boolean hasOwnGates() {
    return edits().stream().anyMatch(Edit.SetGates.class::isInstance);
  }

  /** The plots that were kept with this case, if any were. */
  public Optional<Layout> layout() {
    return edits().stream()
        .flatMap(
            edit -> edit instanceof Edit.SetLayout(Layout kept) ? Stream.of(kept) : Stream.empty())
        .reduce((_, later) -> later);
  }

  /** The change of matrix that this screening was made with. Going back to automatic keeps it. */
  public List<Edit> matrixEdit() {
    return edits().stream().limit(1).filter(Edit.ChangeMatrix.class::isInstance).toList();
  }

  /** The tube as gates and plots read it. It is shared by all edits of this screening. */
  public Readout readout() {
    return ground.readout();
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

  private MrdResult counted(List<BitSet> suspects) {
    Screening screening = ground.screening();
    List<Flag> flags = new ArrayList<>();
    suspects.stream().limit(MOST_FLAGGED).map(this::suspectFlag).forEach(flags::add);
    flags.addAll(screening.flags());
    Optional<LimitCheck> check = screening.limitCheck();
    unchecked().ifPresent(flags::add);
    if (gating.roles().containsValue(PopulationRole.CLL)) {
      // A person's gate did the search's work, so a person can vouch for it where no model does.
      boolean unvouched = check.filter(made -> !made.proven()).isPresent();
      unvouched |=
          flags.removeIf(
              flag ->
                  flag.kind() == Flag.Kind.NO_MODEL || flag.kind() == Flag.Kind.SIMULATED_MODEL);
      if (unvouched) {
        flags.add(
            new Flag(
                Flag.Kind.COUNTED_BY_HAND,
                "CLL was counted in a gate that a person drew, and no automatic search supports"
                    + " it."));
      }
      check = check.filter(LimitCheck::raised);
    }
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
            check.orElse(null),
            !(panel.has(Markers.KAPPA) && panel.has(Markers.LAMBDA)),
            panel.markers().size() < MARKERS_FOR_MRD5));
  }

  /** A tube with plain CLL gets no limit check, so edits that take the CLL away leave none. */
  private Optional<Flag> unchecked() {
    Screening screening = ground.screening();
    int found =
        EventSets.both(screening.events(PopulationRole.CLL), screening.leukocytes()).cardinality();
    int least = ground.limits().lodCells();
    boolean takenAway = found >= least && cll.cardinality() < least;
    return takenAway && screening.model().isPresent() && screening.limitCheck().isEmpty()
        ? Optional.of(
            Flag.of(
                Flag.Kind.LIMIT_UNCHECKED,
                "A person set aside %,d cells that the search took for CLL. A small clone could lie"
                    + " among them, and the limit of detection was not checked on this tube.",
                found - cll.cardinality()))
        : Optional.empty();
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
