package org.residua.fcs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A sample's events as one float column per channel, with what its file said about them.
 *
 * <p>No method changes a table. Columns are shared between tables and not copied, so callers must
 * not write to them.
 */
public final class EventTable {
  private final int events;
  private final List<Channel> channels;
  private final List<float[]> columns;
  private final List<TextColumn> textColumns;
  private final Map<String, String> keywords;
  private final @Nullable Spillover spillover;
  private final SpilloverStatus spilloverStatus;
  private final ValueScale scale;
  private final List<FileWarning> warnings;
  private final String name;

  /** Waits, at its first use, for a large file's hash. */
  private final Supplier<List<Source>> sources;

  /** Each event's row among all the sources' rows laid end to end; null if they are the same. */
  private final int @Nullable [] origins;

  private EventTable(Builder parts) {
    events = parts.columns.isEmpty() ? 0 : parts.columns.getFirst().length;
    channels = List.copyOf(parts.channels);
    columns = List.copyOf(parts.columns);
    textColumns = List.copyOf(parts.textColumns);
    keywords = Collections.unmodifiableMap(new LinkedHashMap<>(parts.keywords));
    scale = parts.scale;
    spillover = scale.isLinear() ? parts.spillover : null;
    spilloverStatus = scale.isLinear() ? parts.spilloverStatus : SpilloverStatus.ALREADY_APPLIED;
    warnings = parts.warnings.stream().distinct().toList();
    name = parts.name;
    List<Source> own = List.of(new Source(name, "", 0, events));
    sources = parts.sources != null ? parts.sources : () -> own;
    origins = parts.origins;
    if (columns.stream().anyMatch(column -> column.length != events)
        || textColumns.stream().anyMatch(column -> column.values().size() != events)) {
      throw new IllegalArgumentException("columns differ in length");
    }
  }

  /** Starts a table in memory; the name stands where a file's name would. */
  public static Builder builder(String name) {
    return new Builder(name);
  }

  /** Starts a table from everything in this one. */
  public Builder toBuilder() {
    return toBuilder(name());
  }

  private Builder toBuilder(String newName) {
    Builder copy = new Builder(newName).scale(scale).sources(sources, origins);
    copy.channels.addAll(channels);
    copy.columns.addAll(columns);
    copy.textColumns.addAll(textColumns);
    copy.keywords.putAll(keywords);
    copy.warnings.addAll(warnings);
    copy.spillover = spillover;
    copy.spilloverStatus = spilloverStatus;
    return copy;
  }

  /** The name of the first source file. */
  public String name() {
    return name;
  }

  /** The table of one file under another name, such as the one that a stored copy came with. */
  public EventTable named(String fileName) {
    Supplier<List<Source>> renamed =
        () ->
            sources().stream()
                .map(s -> new Source(fileName, s.sha256(), s.dataset(), s.events()))
                .toList();
    return toBuilder(fileName).sources(renamed, origins).build();
  }

  public int events() {
    return events;
  }

  public List<Channel> channels() {
    return channels;
  }

  /** Scaled values: log amplification and gain undone, time in seconds, not compensated here. */
  public float[] column(int channel) {
    return columns.get(channel);
  }

  /** Up to 2,048 of a channel's values, spread evenly from first event to last, in rising order. */
  public float[] sortedSample(int channel) {
    float[] column = column(channel);
    float[] sample = new float[Math.min(2_048, events)];
    for (int i = 0; i < sample.length; i++) {
      sample[i] = column[(int) ((long) i * (events - 1) / Math.max(1, sample.length - 1))];
    }
    Arrays.sort(sample);
    return sample;
  }

  /** What a channel measures, by its name and by whether its values are only codes. */
  public ChannelKind kind(int channel) {
    return ChannelKind.of(channels.get(channel), column(channel));
  }

  /** The first channel with this name, or else with this label, in any letter case. */
  public OptionalInt indexOf(String title) {
    String wanted = title.strip();
    return IntStream.concat(
            positions().filter(i -> channels.get(i).name().equalsIgnoreCase(wanted)),
            positions().filter(i -> channels.get(i).label().equalsIgnoreCase(wanted)))
        .findFirst();
  }

  public List<TextColumn> textColumns() {
    return textColumns;
  }

  /** A text column or a channel as one label per event; whole numbers read as "0", "1", "2". */
  public Optional<List<String>> labels(String name) {
    return textColumns.stream()
        .filter(column -> column.name().equalsIgnoreCase(name.strip()))
        .map(TextColumn::values)
        .findFirst()
        .or(() -> indexOf(name).stream().mapToObj(i -> Numbers.asText(column(i))).findFirst());
  }

  /** The file's keywords, with upper-case names. They can identify a patient. */
  public Map<String, String> keywords() {
    return keywords;
  }

  /** A keyword's value, unless it is absent or blank. */
  public Optional<String> keyword(String name) {
    return Optional.ofNullable(keywords.get(name.toUpperCase(Locale.ROOT)))
        .filter(value -> !value.isBlank());
  }

  /** The matrix that is still to be applied: present when the status is OK or IDENTITY. */
  public Optional<Spillover> spillover() {
    return Optional.ofNullable(spillover);
  }

  public SpilloverStatus spilloverStatus() {
    return spilloverStatus;
  }

  public ValueScale scale() {
    return scale;
  }

  public List<FileWarning> warnings() {
    return warnings;
  }

  /** The file, or the merged files in order. */
  public List<Source> sources() {
    return sources.get();
  }

  /** Where an event came from. */
  public Source.Row origin(int event) {
    int row = sourceRow(event);
    for (Source source : sources()) {
      if (row < source.events()) {
        return new Source.Row(source, row);
      }
      row -= source.events();
    }
    throw new IndexOutOfBoundsException(event);
  }

  /** These events, in this order; each keeps its origin. */
  public EventTable rows(int[] picked) {
    Builder part = toBuilder();
    part.columns.replaceAll(
        column -> {
          float[] values = new float[picked.length];
          for (int i = 0; i < picked.length; i++) {
            values[i] = column[picked[i]];
          }
          return values;
        });
    part.textColumns.replaceAll(
        text ->
            new TextColumn(
                text.name(), Arrays.stream(picked).mapToObj(text.values()::get).toList()));
    return part.sources(sources, Arrays.stream(picked).map(this::sourceRow).toArray()).build();
  }

  int sourceRow(int event) {
    return origins == null ? event : origins[event];
  }

  private IntStream positions() {
    return IntStream.range(0, channels.size());
  }

  /** Gathers a table's parts. It keeps the arrays that it is given. */
  public static final class Builder {
    private final String name;
    private final List<Channel> channels = new ArrayList<>();
    private final List<float[]> columns = new ArrayList<>();
    private final List<TextColumn> textColumns = new ArrayList<>();
    private final Map<String, String> keywords = new LinkedHashMap<>();
    private final List<FileWarning> warnings = new ArrayList<>();
    private @Nullable Spillover spillover;
    private SpilloverStatus spilloverStatus = SpilloverStatus.NONE;
    private ValueScale scale = ValueScale.LINEAR;
    private @Nullable Supplier<List<Source>> sources;
    private int @Nullable [] origins;

    private Builder(String name) {
      this.name = name;
    }

    public Builder channel(Channel channel, float[] values) {
      channels.add(channel);
      columns.add(values);
      return this;
    }

    /** Adds a channel with the 18-bit range of most digital cytometers. */
    public Builder channel(String channelName, String label, float[] values) {
      return channel(new Channel(channelName, label, 262_144), values);
    }

    /** Replaces the values of a channel that is already there. */
    public Builder column(int channel, float[] values) {
      columns.set(channel, values);
      return this;
    }

    /** Replaces the name, label and range of a channel that is already there. */
    public Builder describe(int channel, Channel description) {
      channels.set(channel, description);
      return this;
    }

    public Builder text(String columnName, List<String> values) {
      textColumns.add(new TextColumn(columnName, values));
      return this;
    }

    public Builder keyword(String keyword, String value) {
      keywords.put(keyword.toUpperCase(Locale.ROOT), value);
      return this;
    }

    /** Marks the events as no longer those that the instrument wrote, as FCS 3.1 asks. */
    public Builder modified() {
      return keyword("$ORIGINALITY", "DataModified");
    }

    /** Sets the matrix to be applied, and the status to OK, IDENTITY or SINGULAR. */
    public Builder spillover(Spillover matrix) {
      spilloverStatus = matrix.status();
      spillover = spilloverStatus.unusable() ? null : matrix;
      return this;
    }

    /** Says why there is no matrix to apply. */
    public Builder noSpillover(SpilloverStatus why) {
      if (why == SpilloverStatus.OK || why == SpilloverStatus.IDENTITY) {
        throw new IllegalArgumentException("this status needs a matrix");
      }
      spillover = null;
      spilloverStatus = why;
      return this;
    }

    public Builder scale(ValueScale values) {
      scale = values;
      return this;
    }

    public Builder warning(FileWarning warning) {
      warnings.add(warning);
      return this;
    }

    public Builder withoutWarnings(FileWarning.Kind kind) {
      warnings.removeIf(warning -> warning.kind() == kind);
      return this;
    }

    Builder sources(Supplier<List<Source>> parts, int @Nullable [] rows) {
      sources = parts;
      origins = rows;
      return this;
    }

    public EventTable build() {
      return new EventTable(this);
    }
  }
}
