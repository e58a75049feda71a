package org.residua.app.workflow.contrast;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.residua.app.plot.ContrastPlots;
import org.residua.app.report.ContrastFiles;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Devices;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.sets.CellPopulation;
import org.residua.engine.contrast.sets.Pairing;
import org.residua.engine.screen.Screener;
import org.residua.engine.work.Progress;

/**
 * One whole contrast, from files to a folder of results.
 *
 * @param background if empty, the model's controls
 */
public record Contrasting(
    List<Path> target,
    List<Path> background,
    Optional<AssayModel> model,
    CellPopulation population,
    Pairing.Options options,
    ContrastSettings settings) {
  public Pairing.Result run(SourceReader reader, Path folder, Progress progress) {
    Pairing.Result result =
        pair(reader, progress.part(0, 0.5)).fit(settings, progress.part(0.5, 0.9));
    progress.report("Writing the results", 0.9);
    boolean calls = model.isPresent() && !result.pairing().target().cll().isEmpty();
    ContrastFiles.write(
        folder, result, calls ? ContrastPlots.Colouring.CALL : ContrastPlots.Colouring.DENSITY);
    return result;
  }

  private Pairing pair(SourceReader plain, Progress progress) {
    try (Screener screener =
        model.map(assay -> new Screener(assay, Devices.open(settings.device()))).orElse(null)) {
      SourceReader reader = plain.with(Optional.ofNullable(screener));
      ContrastSource x = reader.read(target, progress.part(0, 0.5));
      ContrastSource y =
          background.isEmpty()
              ? ContrastSource.controls(model.orElseThrow())
              : reader.read(background, progress.part(0.5, 1));
      return x.against(y, population, options);
    }
  }
}
