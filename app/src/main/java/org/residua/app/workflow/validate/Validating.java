package org.residua.app.workflow.validate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.residua.app.output.Output;
import org.residua.app.records.identity.Identity;
import org.residua.app.report.ValidationData;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.screen.CellLabels;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.validate.KnownSample;
import org.residua.engine.validate.Validation;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/** A validation that is ready to run. Each file is screened exactly as a patient's would be. */
public record Validating(String source, List<KnownTube> tubes, AssayModel model, Limits limits) {

  private static final String REPORT = "validation.pdf";
  private static final String FIGURES = "validation.json";
  private static final String SAMPLES = "samples.csv";

  /** A file that cannot be screened is listed among the refusals, and the others go on. */
  public Validation run(Device device, Progress progress) {
    var samples = new ArrayList<KnownSample>();
    var refusals = new ArrayList<String>();
    double count = tubes.size();
    try (var screener = new FileScreener(Optional.of(model), device, limits)) {
      for (KnownTube entry : tubes) {
        int done = samples.size() + refusals.size();
        try {
          Progress part = progress.part(done / count, (done + 1) / count);
          samples.add(screen(entry, screener, samples, part));
        } catch (RuntimeException e) {
          if (e instanceof CancellationException) {
            throw e;
          }
          refusals.add(Failures.describe(Failures.about(entry.file(), e)));
        }
      }
    }
    return new Validation(source, model, limits, samples, refusals);
  }

  /** The files that {@link #write} makes. */
  public static List<Path> outputs(Path folder) {
    return Stream.of(REPORT, FIGURES, SAMPLES).map(folder::resolve).toList();
  }

  public static void write(Validation done, byte[] report, Path folder) {
    new Output()
        .add(folder.resolve(REPORT), report)
        .add(folder.resolve(SAMPLES), out -> ValidationData.csv(done, out))
        .add(folder.resolve(FIGURES), out -> ValidationData.json(done, out))
        .write();
  }

  private KnownSample screen(
      KnownTube entry, FileScreener screener, List<KnownSample> earlier, Progress progress) {
    progress.report("Reading " + entry.file().getFileName(), 0);
    EventTable table = entry.events().get();
    String sha256 = table.sources().getFirst().sha256();
    for (KnownSample other : earlier) {
      if (other.sha256().equals(sha256)) {
        throw new BadFileException(
            entry.file(), "is the same file as " + other.name() + " above it");
      }
    }
    Optional<BitSet> truth = entry.cells().map(cells -> cells.positives(table));
    EventTable blind = entry.cells().map(cells -> cells.blind(table)).orElse(table);
    Analysis analysis = screener.screen(blind, Identity.UNKNOWN, progress.part(0.1, 1)).analysis();
    MrdResult result = analysis.result();
    int labelled = truth.map(BitSet::cardinality).orElse(0);
    return new KnownSample(
        table.name(),
        sha256,
        analysis.screening().sample().simulated(),
        entry.expected().orElse(Math.min(100, 100.0 * labelled / Math.max(1, result.leukocytes()))),
        result,
        truth.map(positives -> CellLabels.against(positives, analysis)),
        model.origin().files().stream().anyMatch(file -> file.sha256().equals(sha256)));
  }
}
