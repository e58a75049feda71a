package org.residua.engine.train;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Reagents;
import org.residua.engine.assay.Reference;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.Census;
import org.residua.engine.screen.Search;
import org.residua.engine.screen.Verdict;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;

/** The training files, read one at a time and boiled down to what training needs. */
final class Cohort {
  private static final int CELLS_TO_SHOW = 6000;

  /** A file with one of these would teach the model its fault. */
  private static final Set<Flag.Kind> UNFIT =
      Set.of(
          Flag.Kind.WRONG_PANEL,
          Flag.Kind.CHANNELS_UNCLEAR,
          Flag.Kind.UNCOMPENSATED,
          Flag.Kind.FAILED_STAIN);

  private final List<Donor> controls = new ArrayList<>();
  private final List<Donor> patients = new ArrayList<>();
  private final List<Cloud> clouds = new ArrayList<>();
  private final List<float[][]> bCells = new ArrayList<>();
  private final List<float[][]> leukocytes = new ArrayList<>();
  private final List<double[]> normalB = new ArrayList<>();
  private final List<Double> myeloidShares = new ArrayList<>();
  private final Normals normals;
  private final Reagents reagents;
  private final Reference background;
  private boolean simulated;
  private boolean matrixKnown = true;

  /** Each control is asked for twice: alignment needs to have seen them all. */
  Cohort(List<Supplier<Sample>> controlFiles, List<Supplier<Sample>> cllFiles, Progress progress) {
    progress.report("Reading the controls", 0);
    Sample first = controlFiles.getFirst().get();
    reagents = Reagents.of(first);
    normals = survey(first, controlFiles, progress.part(0, 0.2));
    for (int i = 0; i < controlFiles.size(); i++) {
      Progress part = share(progress.part(0.2, 0.65), "Checking the controls", i, controlFiles);
      addControl(aligned(controlFiles.get(i).get()), controlFiles.size(), part);
    }
    background =
        new Reference(
            normals, Background.of(clouds, normals, progress.part(0.65, 0.75)), normalB, List.of());
    for (int i = 0; i < cllFiles.size(); i++) {
      Progress part = share(progress.part(0.75, 1), "Finding the known clones", i, cllFiles);
      AlignedEvents events = aligned(cllFiles.get(i).get());
      patients.add(
          Donor.patient(events, Census.of(events, Search.byTextbook(background, bCells()), part)));
    }
    if (!patients.isEmpty() && patients.stream().allMatch(donor -> donor.clones().isEmpty())) {
      throw new BadFileException(
          patients.getFirst().file().name(),
          "given as known CLL, but it holds no B cells that the controls lack");
    }
  }

  List<Donor> controls() {
    return controls;
  }

  List<Donor> patients() {
    return patients;
  }

  Reagents reagents() {
    return reagents;
  }

  Reference reference() {
    List<double[]> clones =
        patients.stream()
            .flatMap(donor -> donor.clones().stream())
            .map(Donor.Clone::centre)
            .toList();
    return new Reference(normals, background.background(), normalB, clones);
  }

  /** A sample of the controls' B cells, on every axis. */
  float[][] bCells() {
    return Columns.join(bCells);
  }

  /** A sample of the controls' leukocytes, on every axis. */
  float[][] leukocytes() {
    return Columns.join(leukocytes);
  }

  double myeloidShare() {
    return Columns.median(myeloidShares.stream().mapToDouble(share -> share).toArray());
  }

  boolean simulated() {
    return simulated;
  }

  boolean matrixKnown() {
    return matrixKnown;
  }

  private static Normals survey(Sample first, List<Supplier<Sample>> files, Progress progress) {
    Axes axes = Axes.of(first.panel());
    if (!axes.has(Markers.CD19) || !axes.has(Markers.CD5)) {
      throw new BadFileException(
          first.name(), "a model needs CD19 and CD5, and this panel lacks one");
    }
    List<Normals.Survey> surveys = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      progress.report("Reading the controls", (double) i / files.size());
      Sample sample = checked(i == 0 ? first : files.get(i).get(), axes);
      surveys.add(Normals.Survey.of(AlignedEvents.uncorrected(sample, axes, first.scale())));
    }
    if (surveys.stream().noneMatch(Normals.Survey::hasBCells)) {
      throw new BadFileException(
          first.name(),
          "neither this nor any other control holds normal B cells; add one that does");
    }
    Normals rough = Normals.of(axes, first.scale(), surveys);
    return Normals.of(
        axes, first.scale(), surveys.stream().map(survey -> survey.alignedTo(rough)).toList());
  }

  private static Sample checked(Sample sample, Axes axes) {
    List<String> missing = axes.missingFrom(sample.panel());
    if (!missing.isEmpty()) {
      throw new BadFileException(
          sample.name(),
          "another panel than the first control's: it lacks " + String.join(", ", missing));
    }
    for (Flag flag : sample.flags()) {
      if (UNFIT.contains(flag.kind())) {
        throw new BadFileException(sample.name(), "unfit for training. " + flag.message());
      }
    }
    return sample;
  }

  private AlignedEvents aligned(Sample sample) {
    simulated |= sample.simulated();
    return AlignedEvents.of(checked(sample, normals.axes()), normals);
  }

  private void addControl(AlignedEvents events, int count, Progress progress) {
    Census census = Census.of(events, Search.alone(normals), progress);
    Sample sample = events.sample();
    BitSet hidden = Donor.hiddenClone(census, sample);
    float[] scores = census.candidates().scores();
    // A clone's outlying cells are not among its members, but are no more normal for that.
    IntPredicate healthy = row -> hidden.isEmpty() || (!hidden.get(row) && scores[row] < 0.5);
    int cloneCells = (int) hidden.stream().filter(sample.gates().viable()::get).count();
    controls.add(Donor.control(events, census, healthy, cloneCells));
    clouds.add(census.cloud().where(healthy));
    matrixKnown &= sample.matrixKnown();
    myeloidShares.add(sample.myeloidShare());
    BitSet normal = (BitSet) sample.gates().leukocytes().clone();
    normal.andNot(hidden);
    leukocytes.add(events.columns(Columns.draw(normal, CELLS_TO_SHOW / count)));
    BitSet lineage = census.members(Verdict.NORMAL_B);
    lineage.or(census.members(Verdict.PRECURSOR));
    // Short of a CLL-like clone, whatever a healthy person shows is normal for this assay.
    lineage.or(census.members(Verdict.ABNORMAL));
    normalB.addAll(census.normalCentres());
    lineage.and(normal);
    bCells.add(events.columns(Columns.draw(lineage, CELLS_TO_SHOW / count)));
  }

  private static Progress share(Progress whole, String stage, int index, List<?> files) {
    return (_, fraction) -> whole.report(stage, (index + fraction) / files.size());
  }
}
