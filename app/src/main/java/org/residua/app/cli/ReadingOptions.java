package org.residua.app.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.residua.app.workflow.Failures;
import org.residua.engine.panel.ChannelMap;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Channel;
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
      description =
          "Read a channel, by name, label or #place, as a marker, a scatter, Time or Unused.")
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
          corrections.put(keys.get(channel(table, name)), use);
        });
    return new ChannelMap(corrections);
  }

  /** By name or label, or as in #7 by its place, which alone can tell two of one name apart. */
  private static int channel(EventTable table, String name) {
    List<Channel> all = table.channels();
    if (name.matches("#[1-9]\\d{0,3}") && Integer.parseInt(name.substring(1)) <= all.size()) {
      return Integer.parseInt(name.substring(1)) - 1;
    }
    int first =
        table
            .indexOf(name)
            .orElseThrow(
                () -> new BadFileException(table.name(), "has no channel " + name + " to map"));
    boolean byName = all.get(first).name().equalsIgnoreCase(name.strip());
    List<String> places =
        IntStream.range(0, all.size())
            .filter(
                i ->
                    (byName ? all.get(i).name() : all.get(i).label())
                        .equalsIgnoreCase(name.strip()))
            .mapToObj(i -> "#" + (i + 1))
            .toList();
    if (places.size() > 1) {
      throw new BadFileException(
          table.name(),
          "has several channels called "
              + name
              + "; map one by its place: "
              + String.join(" or ", places));
    }
    return first;
  }

  ReadOptions options() {
    return matrix == null ? format.options() : format.options().withMatrix(matrix);
  }
}
