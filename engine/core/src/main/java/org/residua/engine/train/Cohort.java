package org.residua.engine.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.KnownPopulation;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Reagents;
import org.residua.engine.assay.Reference;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.PhenotypeTable;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.quality.OddControls;
import org.residua.engine.quality.Staining;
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

  private final List<Control> controls = new ArrayList<>();
  private final List<Donor> patients = new ArrayList<>();
  private final List<Double> myeloidShares = new ArrayList<>();
  private final List<Map.Entry<String, Staining>> stainings = new ArrayList<>();
  private final Normals normals;
  private final Reagents reagents;
  private boolean simulated;
  private boolean matrixKnown = true;

  /** Each normal file is asked for twice: alignment needs to have seen them all. */
  Cohort(List<TrainingTube> tubes, Progress progress) {
    List<TrainingTube> healthy =
        tubes.stream().filter(t -> t.use() != TrainingTube.Use.KNOWN_CLL).toList();
    List<TrainingTube> ill =
        tubes.stream().filter(t -> t.use() == TrainingTube.Use.KNOWN_CLL).toList();
    if (healthy.isEmpty()) {
      throw new IllegalArgumentException("Training needs at least one control file.");
    }
    progress.report("Reading the controls", 0);
    Sample first = healthy.getFirst().sample().get();
    reagents = Reagents.of(first);
    normals = survey(first, healthy, progress.part(0, 0.2));
    Atlas table = Atlas.of(PhenotypeTable.USUAL, normals);
    addControls(healthy, table, progress.part(0.2, 0.7));
    Atlas atlas = table.with(reference().known());
    for (int i = 0; i < ill.size(); i++) {
      Progress part = share(progress.part(0.7, 1), "Finding the known clones", i, ill);
      patients.add(Donor.patient(healthy.size() + i, aligned(ill.get(i)), ill.get(i), atlas, part));
    }
    if (!patients.isEmpty() && patients.stream().allMatch(donor -> donor.clones().isEmpty())) {
      throw new BadFileException(
          patients.getFirst().file().name(),
          "given as known CLL, but it holds no B cells that the controls lack");
    }
  }

  List<Control> controls() {
    return controls;
  }

  List<Donor> patients() {
    return patients;
  }

  /** The normal files, then those with CLL. */
  List<Donor> donors() {
    return Stream.concat(controls.stream().map(Control::donor), patients.stream()).toList();
  }

  List<Donor.Clone> clones() {
    return patients.stream().flatMap(donor -> donor.clones().stream()).toList();
  }

  Reagents reagents() {
    return reagents;
  }

  Reference reference() {
    return new Reference(
        normals,
        Stream.concat(
                controls.stream().flatMap(control -> control.known().stream()),
                clones().stream().map(clone -> clone.known().withWeight(1.0 / patients.size())))
            .toList());
  }

  /** A sample of the controls' B cells, on every axis. */
  float[][] bCells() {
    return Columns.join(
        controls.stream().map(c -> c.someBCells(2 * CELLS_TO_SHOW / controls.size())).toList());
  }

  /** A sample of the controls' leukocytes, on every axis. */
  float[][] leukocytes() {
    return Columns.join(controls.stream().map(Control::leukocytes).toList());
  }

  /** A sentence for each way in which a control is unlike a usual healthy donor, or the others. */
  List<String> oddControls() {
    List<Staining> all = stainings.stream().map(Map.Entry::getValue).toList();
    return stainings.stream()
        .flatMap(
            each ->
                OddControls.of(each.getValue(), all).stream()
                    .map(odd -> each.getKey() + " is an odd control. " + odd))
        .toList();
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

  private void addControls(List<TrainingTube> files, Atlas table, Progress progress) {
    List<NormalTube> tubes = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      AlignedEvents events = aligned(files.get(i));
      matrixKnown &= events.sample().matrixKnown();
      myeloidShares.add(events.sample().myeloidShare());
      if (files.get(i).use() == TrainingTube.Use.CONTROL) {
        stainings.add(Map.entry(events.sample().name(), Staining.ofControl(events.sample())));
      }
      Progress part = share(progress.part(0, 0.9), "Checking the controls", i, files);
      tubes.add(NormalTube.of(i, events, files.get(i), table, CELLS_TO_SHOW / files.size(), part));
    }
    double weight = 1.0 / files.size();
    List<KnownPopulation> witnessed =
        tubes.stream().flatMap(tube -> tube.witnessed(weight).stream()).toList();
    for (NormalTube tube : tubes) {
      progress.report("Checking the controls", 0.9 + 0.1 * tube.place() / tubes.size());
      Atlas others =
          table.with(witnessed.stream().filter(known -> known.file() != tube.place()).toList());
      controls.add(Control.of(tube, others, weight));
    }
  }

  private static Normals survey(Sample first, List<TrainingTube> files, Progress progress) {
    Axes axes = Axes.of(first.panel());
    if (!axes.has(Markers.CD19) || !axes.has(Markers.CD5)) {
      throw new BadFileException(
          first.name(), "a model needs CD19 and CD5, and this panel lacks one");
    }
    List<Normals.Survey> surveys = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      progress.report("Reading the controls", (double) i / files.size());
      Sample sample = checked(i == 0 ? first : files.get(i).sample().get(), axes);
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

  private AlignedEvents aligned(TrainingTube tube) {
    Sample sample = tube.sample().get();
    simulated |= sample.simulated();
    return AlignedEvents.of(checked(sample, normals.axes()), normals);
  }

  private static Progress share(Progress whole, String stage, int index, List<?> files) {
    return (_, fraction) -> whole.report(stage, (index + fraction) / files.size());
  }
}
