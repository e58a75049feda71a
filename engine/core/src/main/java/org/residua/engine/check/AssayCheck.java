package org.residua.engine.check;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.VirtualResult;
import org.residua.engine.linear.Columns;

/** What a model made of its virtual tubes. It is a simulation from the lab's own cells. */
public record AssayCheck(List<VirtualResult> tubes) {
  private static final int USUAL_TUBES = 200;

  /** Whether a clear tube goes to review is mostly its donor's own doing. */
  private static final double CLEAR_LIKENESS = 0.4;

  /** Whether a clone is found is mostly the clone's, and each tube has another. */
  private static final double CLONE_LIKENESS = 0.1;

  /** The tubes that a figure is of. */
  public enum Source {
    ALL("All"),
    BLOOD("Blood"),
    MARROW("Marrow");

    private final String title;

    Source(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }

    boolean holds(VirtualResult tube) {
      return this == ALL || tube.marrow() == (this == MARROW);
    }
  }

  /** The tubes to which nothing was added. */
  public record ClearTubes(Source specimen, TubeRate review, TubeRate falseAlarm) {}

  /**
   * The tubes with one kind of clone at one level.
   *
   * @param cells that were added, for CLL; 0 for all levels together, and for other lymphomas
   * @param percent their median share of the leukocytes; 0 for all levels together
   * @param detected called CLL outright
   * @param missed read as negative. The rest went to review
   * @param recovery the median of cells counted over cells added, where detected; else NaN
   */
  public record CloneTubes(
      Source specimen,
      VirtualResult.Planted kind,
      int cells,
      double percent,
      TubeRate detected,
      TubeRate missed,
      double recovery) {

    public int reviewed() {
      return detected.tubes() - detected.hits() - missed.hits();
    }
  }

  public AssayCheck {
    tubes = List.copyOf(tubes);
  }

  /** From the tubes that were run in training. A model of release 1.0 has none. */
  public static AssayCheck of(AssayModel model) {
    return new AssayCheck(model.calibration().tubes());
  }

  /** The rate of review that a check with so many donors can never rule out. */
  public static double reviewsNotRuledOut(int donors) {
    return TubeRate.unseen(donors, CLEAR_LIKENESS);
  }

  public AssayCheck with(List<VirtualResult> more) {
    return new AssayCheck(Stream.concat(tubes.stream(), more.stream()).toList());
  }

  /** How many tubes it is short of those that usual training runs. */
  public int lacking() {
    return Math.max(0, USUAL_TUBES - tubes.size());
  }

  public int donors() {
    return (int) tubes.stream().mapToInt(VirtualResult::control).distinct().count();
  }

  /** Blood, marrow, or both and then the two together. */
  public List<Source> sources() {
    List<Source> seen =
        Stream.of(Source.BLOOD, Source.MARROW)
            .filter(source -> tubes.stream().anyMatch(source::holds))
            .toList();
    return seen.size() > 1 ? List.of(Source.ALL, Source.BLOOD, Source.MARROW) : seen;
  }

  public Optional<ClearTubes> clear(Source specimen) {
    return Optional.of(among(specimen, VirtualResult.Planted.NOTHING))
        .filter(some -> !some.isEmpty())
        .map(
            some ->
                new ClearTubes(
                    specimen,
                    rate(some, VirtualResult.Reading.REVIEW, CLEAR_LIKENESS),
                    rate(some, VirtualResult.Reading.DETECTED, CLEAR_LIKENESS)));
  }

  /** One kind of clone over all of its levels. */
  public Optional<CloneTubes> pooled(Source specimen, VirtualResult.Planted clone) {
    return Optional.of(among(specimen, clone))
        .filter(some -> !some.isEmpty())
        .map(some -> row(specimen, some, 0, 0));
  }

  /** One kind of clone at each level, from the lowest. */
  public List<CloneTubes> byLevel(Source specimen, VirtualResult.Planted clone) {
    boolean byShare = clone == VirtualResult.Planted.OTHER_LYMPHOMA;
    return among(specimen, clone).stream()
        .collect(
            Collectors.groupingBy(
                tube -> byShare ? (int) Math.round(percent(tube)) : tube.cells(),
                TreeMap::new,
                Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            level ->
                row(
                    specimen,
                    level.getValue(),
                    byShare ? 0 : level.getKey(),
                    byShare ? level.getKey() : median(level.getValue(), AssayCheck::percent)))
        .toList();
  }

  private List<VirtualResult> among(Source specimen, VirtualResult.Planted clone) {
    return tubes.stream().filter(tube -> specimen.holds(tube) && tube.planted() == clone).toList();
  }

  private static CloneTubes row(
      Source specimen, List<VirtualResult> some, int cells, double percent) {
    List<VirtualResult> found =
        some.stream().filter(tube -> tube.reading() == VirtualResult.Reading.DETECTED).toList();
    return new CloneTubes(
        specimen,
        some.getFirst().planted(),
        cells,
        percent,
        rate(some, VirtualResult.Reading.DETECTED, CLONE_LIKENESS),
        rate(some, VirtualResult.Reading.NEGATIVE, CLONE_LIKENESS),
        median(found, tube -> (double) tube.counted() / tube.cells()));
  }

  private static TubeRate rate(
      List<VirtualResult> some, VirtualResult.Reading reading, double likeness) {
    return TubeRate.of(some, tube -> tube.reading() == reading, likeness);
  }

  /** Of the donor's own leukocytes, by which a lymphoma's size is chosen. */
  private static double percent(VirtualResult tube) {
    return 100.0 * tube.cells() / Math.max(1, tube.leukocytes() - tube.cells());
  }

  private static double median(List<VirtualResult> some, ToDoubleFunction<VirtualResult> value) {
    return Columns.median(some.stream().mapToDouble(value).toArray());
  }
}
