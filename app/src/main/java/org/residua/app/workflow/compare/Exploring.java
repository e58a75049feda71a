package org.residua.app.workflow.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.residua.app.output.Output;
import org.residua.app.report.ExplorationReport;
import org.residua.engine.compare.Checkpoint;
import org.residua.engine.compare.Exploration;
import org.residua.engine.compare.Explorer;
import org.residua.engine.compare.Features;
import org.residua.engine.compute.Device;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

/**
 * An exploration with K classes that is ready to run.
 *
 * @param channels by name, label or marker; none for scatter and every marker
 */
public record Exploring(EventTable table, List<String> channels, Explorer explorer) {
  private static final String CLASSES = "classes.csv";
  private static final String PROFILES = "profiles.csv";
  private static final String REPORT = "exploration.pdf";

  public Exploration run(Device device, Consumer<Checkpoint> curve, Progress progress) {
    progress.report("Preparing " + table.name(), 0);
    return explorer.run(table, Features.of(table, channels, Set.of()), device, curve, progress);
  }

  /** The files that {@link #write} makes. */
  public static List<Path> outputs(Path folder) {
    return Stream.of(CLASSES, PROFILES, REPORT).map(folder::resolve).toList();
  }

  public static void write(Exploration done, Path folder) {
    new Output()
        .add(folder.resolve(CLASSES), out -> ExplorationReport.classes(done, out))
        .add(folder.resolve(PROFILES), out -> ExplorationReport.profiles(done, out))
        .add(folder.resolve(REPORT), ExplorationReport.pdf(done))
        .write();
  }
}
