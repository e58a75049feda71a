package org.residua.app.workflow.demo;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.residua.app.output.Output;
import org.residua.app.records.identity.Identity;
import org.residua.app.report.Paper;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.app.workflow.screen.ScreenedFile;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.compute.Device;
import org.residua.engine.metric.Confusion;
import org.residua.engine.result.Limits;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventFiles;
import org.residua.fcs.FcsWriter;

/** The demo without a window: a model, three patients' files, and their reports. */
public final class DemoReports {
  private DemoReports() {}

  /** Tells the listener each result, with the number of CLL cells that were planted. */
  public static void write(
      Path folder, Device device, Progress progress, ObjIntConsumer<ScreenedFile> listener) {
    DemoCohort cohort = new DemoCohort();
    AssayModel model = cohort.train(device, progress.part(0, 0.6));
    Output.write(folder.resolve("demo" + ModelFile.EXTENSION), ModelFile.bytes(model));
    List<DemoCohort.Draw> draws = cohort.reported();
    try (FileScreener screener = new FileScreener(Optional.of(model), device, Limits.DEFAULT)) {
      for (int i = 0; i < draws.size(); i++) {
        Progress part =
            progress.part(0.6, 1).part(i / (double) draws.size(), (i + 1.0) / draws.size());
        String stem = "simulated-" + draws.get(i).name();
        part.report("Simulating " + stem, 0);
        SimulatedSample sample = draws.get(i).simulate();
        Path file = folder.resolve(stem + ".fcs");
        Output.write(file, out -> FcsWriter.write(sample.table(), out));
        ScreenedFile done =
            screener.screen(EventFiles.read(file), Identity.UNKNOWN, part.part(0.3, 0.8));
        Confusion planted =
            Confusion.of(sample.table().events(), sample::isClone, done.analysis().cll()::get);
        done.write(new Output(), folder, stem, false, Optional.of(planted), Paper.A4, device);
        listener.accept(done, sample.cloneCells());
      }
    }
  }
}
