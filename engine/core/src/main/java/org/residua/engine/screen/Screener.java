package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.compute.Device;
import org.residua.engine.model.Scorer;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;

/**
 * Screens samples with one model. Any threads may call it at once.
 *
 * {@snippet :
 * try (Screener screener = new Screener(ModelFile.read(modelPath), Devices.open("auto"))) {
 *   Sample sample = Preparation.prepare(EventFiles.read(path));
 *   Screening screening = screener.screen(sample, DiagnosticClone.NONE, Progress.NONE);
 *   MrdResult result = Analysis.of(screening, Limits.DEFAULT).result();
 * }
 * }
 */
public final class Screener implements AutoCloseable {
  private final AssayModel model;
  private final Scorer network;

  public Screener(AssayModel model, Device device) {
    this.model = model;
    network = new Scorer(device, model.weights());
  }

  /** Screens a sample against its own T and B cells. That shows candidates, but settles nothing. */
  public static Screening withoutModel(Sample sample, Progress progress) {
    Axes axes = Axes.of(sample.panel());
    List<String> missing = new ArrayList<>(axes.missingFrom(sample.panel()));
    List.of(Markers.CD19, Markers.CD5).stream().filter(m -> !axes.has(m)).forEach(missing::add);
    if (!missing.isEmpty()) {
      return wrongPanel(sample, Optional.empty(), missing);
    }
    Normals normals = Normals.own(sample);
    AlignedEvents events = AlignedEvents.of(sample, normals);
    Census census = Census.of(events, Search.alone(normals), progress);
    Flag flag =
        new Flag(
            Flag.Kind.NO_MODEL,
            "No assay model was used. The file was compared with its own T and B cells, which shows"
                + " candidates but cannot give a result.");
    return new Findings(events, normals, census).screening(Optional.empty(), List.of(flag));
  }

  /** Screens a sample, also for this patient's own clone if that is known. */
  public Screening screen(Sample sample, DiagnosticClone diagnosis, Progress progress) {
    return screen(sample, diagnosis, DetectionLimit.USUAL, progress);
  }

  /** The same, for a lab's own limits. */
  public Screening screen(
      Sample sample, DiagnosticClone diagnosis, DetectionLimit limit, Progress progress) {
    List<String> missing = model.axes().missingFrom(sample.panel());
    if (!missing.isEmpty()) {
      return wrongPanel(sample, Optional.of(model), missing);
    }
    Normals normals = model.reference().normals();
    AlignedEvents events = AlignedEvents.of(sample, normals);
    Census census = census(events, diagnosis, progress);
    List<Flag> flags = new ModelFit(model, network, events, census).flags();
    return new Findings(events, normals, census).screening(Optional.of(model), flags);
  }

  /**
   * Learns a patient's clone, however atypical, from a sample in which it is plain.
   *
   * @throws BadFileException if the sample has another panel, or no clone
   */
  public DiagnosticClone learn(Sample diagnostic, Progress progress) {
    AlignedEvents events = aligned(diagnostic);
    List<Census.Group> clones = census(events, DiagnosticClone.NONE, progress).clones(diagnostic);
    if (clones.isEmpty()) {
      throw new BadFileException(
          diagnostic.name(), "the diagnostic sample holds no CLL or other abnormal B cells");
    }
    return new DiagnosticClone(
        clones.stream().map(group -> events.medians(group.members())).toList(), List.of());
  }

  /**
   * Learns the CLL clones and other clones among a reviewed sample's populations.
   *
   * @throws BadFileException if the sample has another panel
   */
  public DiagnosticClone learn(Sample diagnostic, List<FoundPopulation> populations) {
    return DiagnosticClone.of(aligned(diagnostic), populations);
  }

  @Override
  public void close() {
    network.close();
  }

  private AlignedEvents aligned(Sample diagnostic) {
    List<String> missing = model.axes().missingFrom(diagnostic.panel());
    if (!missing.isEmpty()) {
      throw new BadFileException(
          diagnostic.name(), "the diagnostic sample lacks " + String.join(", ", missing));
    }
    return AlignedEvents.of(diagnostic, model.reference().normals());
  }

  private Census census(AlignedEvents events, DiagnosticClone diagnosis, Progress progress) {
    CellScorer scorer = network::probability;
    List<double[]> centres =
        diagnosis.cll().stream().map(all -> Arrays.copyOf(all, model.axes().inputs())).toList();
    if (!centres.isEmpty()) {
      scorer = scorer.or(new Likeness(model.reference().normals(), centres));
    }
    Search search = new Search(model.reference(), model.controls().bCells(), scorer, centres);
    return Census.of(events, search, progress);
  }

  private static Screening wrongPanel(
      Sample sample, Optional<AssayModel> model, List<String> missing) {
    float[] zeros = new float[sample.events()];
    return new Screening(
        sample,
        model,
        zeros,
        zeros,
        sample.gates().leukocytes(),
        List.of(),
        Optional.empty(),
        List.of(
            Flag.of(
                Flag.Kind.WRONG_PANEL,
                "Wrong panel: the file lacks %s, which %s needs.",
                String.join(", ", missing),
                model.isPresent() ? "the model" : "a CLL screen")));
  }
}
