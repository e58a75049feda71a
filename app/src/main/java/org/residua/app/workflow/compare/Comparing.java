package org.residua.app.workflow.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.residua.app.output.Output;
import org.residua.app.report.ComparisonReport;
import org.residua.app.report.ComparisonTable;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compare.AnchoredMethod;
import org.residua.engine.compare.Comparison;
import org.residua.engine.compare.Experiment;
import org.residua.engine.compare.ExperimentOptions;
import org.residua.engine.compare.Features;
import org.residua.engine.compute.Device;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.SimulatedMark;

/**
 * A comparison of methods that is ready to run.
 *
 * @param channels by name, label or marker; none for scatter and every marker
 * @param model for Residua's own method; without one it trains on the file itself
 */
public record Comparing(
    LabelledFile file,
    List<String> channels,
    ExperimentOptions settings,
    Optional<AssayModel> model) {
  private static final String RESULTS = "results.csv";
  private static final String CLUSTERS = "clusters.csv";
  private static final String REPORT = "comparison.pdf";

  public Comparison run(Device device, Experiment.Watcher watcher, Progress progress) {
    EventTable table = file.table();
    progress.report("Preparing " + table.name(), 0);
    Features features = Features.of(table, channels, file.withheld());
    Optional<AnchoredMethod> screen = AnchoredMethod.of(table, features, model);
    var experiment = new Experiment(features, file.positive(), settings, device, screen);
    return new Comparison(
        table.name(),
        SimulatedMark.isOn(table),
        file.source(),
        features.names(),
        table.events(),
        file.positive(),
        settings,
        device.name(),
        experiment.run(watcher, progress));
  }

  /** The files that {@link #write} makes. */
  public static List<Path> outputs(Path folder) {
    return Stream.of(RESULTS, CLUSTERS, REPORT).map(folder::resolve).toList();
  }

  public static void write(Comparison done, Path folder) {
    new Output()
        .add(folder.resolve(CLUSTERS), out -> ComparisonTable.clusters(done, out))
        .add(folder.resolve(RESULTS), out -> ComparisonTable.results(done, out))
        .add(folder.resolve(REPORT), ComparisonReport.pdf(done))
        .write();
  }
}
