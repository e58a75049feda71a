package org.residua.app.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.residua.app.workflow.Failures;
import org.residua.engine.panel.ChannelMap;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.NumericTable;
import org.residua.fcs.ReadOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that reads events, for what a file cannot say for itself. */
final class ReadingOptions {
  @Mixin private final FormatOptions format = new FormatOptions();

  @Option(
      names = "--matrix",
      paramLabel = "CSV",
      description = "A spillover matrix to use in place of the file's own.")
  private @Nullable Path matrix;

  @Option(
      names = "--map",
      paramLabel = "CHANNEL=USE",
      description = "Read a channel, by name or label, as a marker, a scatter, Time or Unused.")
  private Map<String, String> uses = new LinkedHashMap<>();

  /** Reads a file; where it is ambiguous, the refusal names the option to give. */
  EventTable read(Path file) {
    try {
      return read(file, options());
    } catch (AmbiguousFileException e) {
      throw FormatOptions.refusal(e);
    } catch (OutOfMemoryError e) {
      throw Failures.about(file, e);
    }
  }

  /** Reads any table of numbers, of which only the decimal mark can be in doubt. */
  NumericTable numbers(Path file) {
    try {
      return NumericTable.read(file, options().decimal());
    } catch (AmbiguousFileException e) {
      throw FormatOptions.refusal(e);
    } catch (OutOfMemoryError e) {
      throw Failures.about(file, e);
    }
  }

  EventTable read(Path file, ReadOptions options) {
    EventTable table = EventFiles.read(file, options);
    return channelMap(table, uses).applyTo(table);
  }

  /** Corrections typed by a channel's name or label. */
  static ChannelMap channelMap(EventTable table, Map<String, String> uses) {
    List<String> keys = ChannelMap.keys(table);
    Map<String, String> corrections = new HashMap<>();
    uses.forEach(
        (name, use) -> {
          int channel =
              table
                  .indexOf(name)
                  .orElseThrow(
                      () ->
                          new BadFileException(table.name(), "has no channel " + name + " to map"));
          corrections.put(keys.get(channel), use);
        });
    return new ChannelMap(corrections);
  }

  ReadOptions options() {
    return matrix == null ? format.options() : format.options().withMatrix(matrix);
  }
}
