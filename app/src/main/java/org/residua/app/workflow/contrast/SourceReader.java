package org.residua.app.workflow.contrast;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.residua.engine.contrast.sets.DataSet;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.DiagnosticClone;
import org.residua.engine.screen.Screener;
import org.residua.engine.screen.Screening;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Channel;
import org.residua.fcs.ChannelKind;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.NumericTable;
import org.residua.fcs.ReadOptions;

/**
 * Reads the files of one side. FCS files, and text files with both scatters and CD19, are gated as
 * cytometry; any other file is a plain table.
 *
 * @param screener finds each sample's populations; without one, a sample is its own reference
 * @param plain whether every file is taken as a table, with all its rows and columns as they are
 */
public record SourceReader(
    Function<Path, EventTable> events,
    Function<Path, NumericTable> tables,
    Optional<Screener> screener,
    boolean plain) {
  /** Without a model, and with the user's answers to whatever the files leave open. */
  public static SourceReader answering(ReadOptions answers) {
    return new SourceReader(
        file -> EventFiles.read(file, answers),
        file -> NumericTable.read(file, answers.decimal()),
        Optional.empty(),
        false);
  }

  public SourceReader with(Optional<Screener> other) {
    return new SourceReader(events, tables, other, plain);
  }

  public ContrastSource read(List<Path> files, Progress progress) {
    List<ContrastSource> parts = new ArrayList<>();
    for (Path file : files) {
      Progress part =
          progress.part((double) parts.size() / files.size(), (parts.size() + 1.0) / files.size());
      part.report("Reading " + file.getFileName(), 0);
      parts.add(read(file, part));
    }
    return ContrastSource.pool(parts);
  }

  private ContrastSource read(Path file, Progress progress) {
    String name = String.valueOf(file.getFileName());
    if (EventFiles.isFcs(file) || (screener.isPresent() && !plain)) {
      EventTable table = events.apply(file);
      return plain ? ContrastSource.of(DataSet.of(name, numbers(table))) : cells(table, progress);
    }
    NumericTable table = tables.apply(file);
    return plain || !isCytometry(table.names())
        ? ContrastSource.of(DataSet.of(name, table))
        : cells(events.apply(file), progress);
  }

  private ContrastSource cells(EventTable table, Progress progress) {
    Sample sample = Preparation.prepare(table);
    Screening screening =
        screener
            .map(each -> each.screen(sample, DiagnosticClone.NONE, progress))
            .orElseGet(() -> Screener.withoutModel(sample, progress));
    for (Flag flag : screening.flags()) {
      if (flag.kind() == Flag.Kind.WRONG_PANEL && screener.isPresent()) {
        throw new BadFileException(sample.name(), flag.message());
      }
    }
    return ContrastSource.of(sample.name(), Analysis.of(screening, Limits.DEFAULT));
  }

  private static boolean isCytometry(List<String> names) {
    List<ChannelKind> kinds = names.stream().map(name -> new Channel(name, "", 1).kind()).toList();
    return kinds.containsAll(Set.of(ChannelKind.FORWARD_SCATTER, ChannelKind.SIDE_SCATTER))
        && names.stream().anyMatch(name -> Markers.in(name).contains(Markers.CD19));
  }

  private static NumericTable numbers(EventTable table) {
    return new NumericTable(
        table.events(),
        table.channels().stream().map(Channel::title).toList(),
        IntStream.range(0, table.channels().size()).mapToObj(table::column).toList(),
        List.of());
  }
}
