package org.residua.engine.phenotype;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.KnownPopulation;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.tree.PopulationRole;

/** Every kind that a tube's populations may be: the table's, the lab's and the patient's own. */
public final class Atlas {
  /** How far one normal population's centre moves between people, staining aside. */
  private static final double BETWEEN_PEOPLE = 0.12;

  /** A search cuts a large population in other places each time, by this share of its width. */
  private static final double BETWEEN_CUTS = 0.25;

  /** The same between samples of one patient's clone, and between patients' clones. */
  private static final double BETWEEN_SAMPLES = 0.28;

  private static final double BETWEEN_CLONES = 0.35;
  private static final double SHARE_SPREAD = 0.25;
  private static final double WIDTH_SPREAD = 0.03;

  /** With controls to go by, the table's normal rows stand only for what those did not show. */
  private static final double UNSEEN = 0.3;

  /** Dim markers are noisier, so a clone is this much wider than mature B cells. */
  private static final double CLONE_WIDENING = 1.1;

  /**
   * A lab's controls lift a family's most to this many times their usual share, as children's do.
   */
  private static final double ABOVE_USUAL = 1.5;

  private final PhenotypeTable table;
  private final Normals normals;
  private final List<CellKind> textbook;
  private final List<KnownPopulation> known;
  private final List<CellKind> kinds;
  private final Map<String, Double> most;

  private Atlas(
      PhenotypeTable table,
      Normals normals,
      List<CellKind> textbook,
      List<KnownPopulation> known,
      List<CellKind> kinds) {
    this.table = table;
    this.normals = normals;
    this.textbook = textbook;
    this.known = known;
    this.kinds = List.copyOf(kinds);
    Map<String, Map<Integer, Double>> shares =
        known.stream()
            .collect(
                Collectors.groupingBy(
                    each -> rowOf(each).family(),
                    Collectors.toMap(KnownPopulation::file, KnownPopulation::share, Double::sum)));
    most = new HashMap<>(table.most());
    most.replaceAll(
        (family, share) -> {
          double[] byFile =
              shares.getOrDefault(family, Map.of()).values().stream()
                  .mapToDouble(sum -> sum)
                  .toArray();
          double lifted = ABOVE_USUAL * Columns.median(byFile);
          return lifted > share ? lifted : share;
        });
  }

  /** The table alone. */
  public static Atlas of(PhenotypeTable table, Normals normals) {
    List<CellKind> textbook = table.kinds(normals);
    return new Atlas(table, normals, textbook, List.of(), textbook);
  }

  /** With the populations of a lab's training files. */
  public Atlas with(List<KnownPopulation> known) {
    List<CellKind> learnt = known.stream().map(this::learnt).toList();
    Set<PopulationRole> shown = learnt.stream().map(CellKind::role).collect(Collectors.toSet());
    Stream<CellKind> rest =
        kinds.stream()
            .map(
                k ->
                    k.role().abnormal() || !shown.contains(k.role())
                        ? k
                        : k.withChance(UNSEEN * k.chance()));

    return new Atlas(
        table, normals, textbook, known, Stream.concat(rest, learnt.stream()).toList());
  }

  /** With a patient's own clones, each given as its centre on every axis. */
  public Atlas withPatient(List<double[]> centres, String name, PopulationRole role) {
    Stream<CellKind> own = centres.stream().map(c -> clone(name, role, 1, c, BETWEEN_SAMPLES));
    return new Atlas(table, normals, textbook, known, Stream.concat(kinds.stream(), own).toList());
  }

  public Normals normals() {
    return normals;
  }

  /** The table's rows that have any of some roles. */
  public List<CellKind> textbook(Predicate<PopulationRole> wanted) {
    return textbook.stream().filter(kind -> wanted.test(kind.role())).toList();
  }

  /** The table's first row for CLL. */
  public CellKind typicalClone() {
    return textbook(PopulationRole.CLL::equals).getFirst();
  }

  /** Typical CLL on every axis: between the table's, which counts twice, and the lab's own. */
  public double[] typicalCentre() {
    double[] usual = typicalClone().centre(normals);
    return median(List.of(usual, usual), KnownPopulation::centre);
  }

  /** The width of a clone on every axis. */
  public double[] cloneSpread() {
    double[] usual = new double[normals.axes().size()];
    Arrays.setAll(usual, axis -> CLONE_WIDENING * normals.spread(axis));
    return median(List.of(usual), KnownPopulation::spread);
  }

  /** A centre with each marker that therapy can hide left unstained. */
  public double[] underTherapy(double[] centre) {
    double[] treated = centre.clone();
    for (int axis = 0; axis < treated.length; axis++) {
      if (table.hidden(normals.axes(), axis) > 0 && normals.axes().markers(axis).size() == 1) {
        treated[axis] = new LevelText(normals).unstained(axis);
      }
    }
    return treated;
  }

  /** The table's centres for some roles, with therapy and without, on the network's inputs. */
  public List<double[]> centres(Predicate<PopulationRole> wanted) {
    List<double[]> centres = new ArrayList<>();
    for (CellKind kind : textbook(wanted)) {
      double[] usual = Arrays.copyOf(kind.centre(normals), normals.axes().inputs());
      double[] treated = underTherapy(usual);
      centres.add(usual);
      if (kind.role().bLineage() && Component.squaredGap(usual, treated, 0) > 1) {
        centres.add(treated);
      }
    }
    return centres;
  }

  /** For some families, the share of the leukocytes that they rarely exceed in this lab. */
  Map<String, Double> most() {
    return most;
  }

  List<CellKind> kinds() {
    return kinds;
  }

  private double[] median(List<double[]> usual, Function<KnownPopulation, double[]> part) {
    List<double[]> all =
        Stream.concat(
                usual.stream(),
                known.stream().filter(k -> k.name().equals(typicalClone().name())).map(part))
            .toList();
    return IntStream.range(0, normals.axes().size())
        .mapToDouble(
            a ->
                Columns.median(
                    all.stream().mapToDouble(v -> v[a]).filter(Double::isFinite).toArray()))
        .toArray();
  }

  private CellKind learnt(KnownPopulation known) {
    CellKind usual = rowOf(known);
    if (usual.role() == PopulationRole.CLL) {
      return clone(
          usual.name(),
          usual.role(),
          usual.chance() * known.weight(),
          known.centre(),
          BETWEEN_CLONES);
    }
    return new CellKind(
        usual.name(),
        usual.role(),
        known.weight(),
        usual.family(),
        Double.isNaN(known.share())
            ? usual.share()
            : Expectation.around(
                StrictMath.log10(known.share()), SHARE_SPREAD, CellKind.SHARE_RANGE),
        Expectation.around(StrictMath.log10(known.width()), WIDTH_SPREAD, CellKind.WIDTH_RANGE),
        usual.chains(),
        usual.strays(),
        IntStream.range(0, known.centre().length)
            .mapToObj(
                axis ->
                    around(
                        axis,
                        known.centre()[axis],
                        StrictMath.hypot(
                            (axis < Axes.FIRST_MARKER ? 0.7 : 1) * BETWEEN_PEOPLE,
                            BETWEEN_CUTS * known.spread()[axis])))
            .toList());
  }

  /** The nearest of the table's rows with its name, or with no such name, of the normal B cells. */
  private CellKind rowOf(KnownPopulation population) {
    double[] inputs = Arrays.copyOf(population.centre(), normals.axes().inputs());
    List<CellKind> named =
        textbook.stream().filter(kind -> kind.name().equals(population.name())).toList();
    List<CellKind> rows = named.isEmpty() ? textbook(PopulationRole.NORMAL_B::equals) : named;
    return rows.getFirst().role() == PopulationRole.NORMAL_B
        ? Collections.min(
            rows,
            Comparator.comparingDouble(
                kind -> Component.squaredGap(inputs, kind.centre(normals), 0)))
        : rows.getFirst();
  }

  private CellKind clone(
      String name, PopulationRole role, double chance, double[] centre, double spread) {
    CellKind typical = typicalClone();
    return new CellKind(
        name,
        role,
        chance,
        "",
        typical.share(),
        typical.width(),
        typical.chains(),
        typical.strays() / 2,
        IntStream.range(0, normals.axes().size())
            .mapToObj(
                axis ->
                    around(
                        axis,
                        axis < centre.length ? centre[axis] : Double.NaN,
                        axis < Axes.FIRST_MARKER ? spread / 2 : spread))
            .toList());
  }

  private Expectation around(int axis, double level, double spread) {
    double range = axis < Axes.FIRST_MARKER ? CellKind.SCATTER_RANGE : CellKind.MARKER_RANGE;
    double hidden = table.hidden(normals.axes(), axis);
    if (Double.isNaN(level)) {
      return Expectation.anywhere(range);
    }
    List<Expectation.Place> places =
        new ArrayList<>(List.of(new Expectation.Place(level, spread, 1 - hidden)));
    if (hidden > 0) {
      places.add(new LevelText(normals).hidden(axis, hidden));
    }
    return new Expectation(places, range);
  }
}
