package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.assay.Normals;
import org.residua.engine.compute.Device;
import org.residua.engine.model.Scorer;
import org.residua.engine.panel.Markers;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.PhenotypeTable;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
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
  /** Below this many times the limit, a person may yet take a counted clone for an artefact. */
  private static final double FAR_FROM_NEGATIVE = 2.5;

  private final AssayModel model;
  private final Scorer network;
  private final Atlas atlas;

  public Screener(AssayModel model, Device device) {
    this(model, device, PhenotypeTable.USUAL);
  }

  /** With another table of phenotypes than the usual one. */
  public Screener(AssayModel model, Device device, PhenotypeTable table) {
    this.model = model;
    atlas = Atlas.of(table, model.reference().normals()).with(model.reference().known());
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
    Atlas atlas = Atlas.of(PhenotypeTable.USUAL, normals);
    Sweep sweep =
        Sweep.of(
            AlignedEvents.of(sample, normals),
            normals,
            CellScorer.textbook(atlas),
            progress.part(0, 0.5));
    Census census = Census.of(sweep.candidates(), atlas, progress.part(0.5, 1));
    Decision decision = Decision.of(census.peaks(), Cutoffs.DEFAULT);
    Flag flag =
        new Flag(
            Flag.Kind.NO_MODEL,
            "No assay model was used. The file was compared with its own T and B cells, which shows"
                + " candidates but cannot give a result.");
    return new Findings(sample, normals, decision, Membership.of(census, decision))
        .screening(Optional.empty(), sweep.scores(), census.peaks(), List.of(flag));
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
    Atlas own =
        atlas
            .withPatient(diagnosis.cll(), FoundPopulation.CLL, PopulationRole.CLL)
            .withPatient(
                diagnosis.others(), FoundPopulation.OTHER_CLONE, PopulationRole.OTHER_CLONE);
    CellScorer scorer = scorer(diagnosis);
    Cutoffs cutoffs = model.calibration().cutoffs();
    Sweep sweep = Sweep.of(events, normals, scorer, progress.part(0, 0.4));
    Census census = Census.of(sweep.candidates(), own, progress.part(0.4, 0.7));
    Decision decision = Decision.of(census.peaks(), cutoffs);
    Membership membership = Membership.of(census, decision);
    Findings findings = new Findings(sample, normals, decision, membership);
    Screening screening =
        findings.screening(
            Optional.of(model),
            sweep.scores(),
            (diagnosis.isEmpty() ? census : census.by(atlas)).peaks(),
            new ModelFit(model, network, events, membership).flags());
    int cells = limit.cellsAtLimit(findings.leukocytes());
    return findings.cllCells() >= FAR_FROM_NEGATIVE * cells
        ? screening
        : screening.withLimitCheck(
            new LimitProof(census, decision, own, cutoffs, scorer)
                .check(cells, diagnosis.cll(), progress.part(0.7, 1)));
  }

  /**
   * Learns a patient's clone, however atypical, from a sample in which it is plain.
   *
   * @throws BadFileException if the sample has another panel, or no clone
   */
  public DiagnosticClone learn(Sample diagnostic, Progress progress) {
    AlignedEvents events = aligned(diagnostic);
    Sweep sweep = Sweep.of(events, atlas.normals(), network::probability, progress.part(0, 0.6));
    Census census = Census.of(sweep.candidates(), atlas, progress.part(0.6, 1));
    Decision decision = Decision.of(census.peaks(), model.calibration().cutoffs());
    List<Group> clones = decision.clones();
    if (clones.isEmpty()) {
      throw new BadFileException(
          diagnostic.name(), "the diagnostic sample holds no CLL or other abnormal B cells");
    }
    Membership membership = Membership.of(census, decision);
    return DiagnosticClone.of(
        events,
        clones.stream()
            .map(
                group ->
                    new FoundPopulation(
                        FoundPopulation.CLL, PopulationRole.CLL, membership.rows(group)))
            .toList());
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

  /** The network, helped by the patient's own CLL. */
  private CellScorer scorer(DiagnosticClone diagnosis) {
    CellScorer scorer = network::probability;
    return diagnosis.cll().isEmpty() ? scorer : scorer.or(new Likeness(atlas, diagnosis.cll()));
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
