package org.residua.fcs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Joins the files that one sample was split over. Every event keeps its origin. */
public final class Merge {
  private static final List<String> PATIENT = List.of("PATIENT ID", "PATIENT NAME", "PATIENTID");
  private static final List<String> SAMPLE = List.of("$SRC", "SAMPLE ID", "@SAMPLEID1");

  private final List<EventTable> parts;
  private final EventTable first;

  /** For each part, where each of the first part's channels is. */
  private final List<List<Integer>> positions;

  private Merge(List<EventTable> parts) {
    this.parts = parts;
    first = parts.getFirst();
    positions = parts.stream().map(this::align).toList();
  }

  /**
   * The parts' events in turn, in the first part's channel order, with time running on.
   *
   * @throws BadFileException if a part comes twice, or differs in patient, channels, scale or
   *     matrix
   */
  public static EventTable of(List<EventTable> parts) {
    return parts.size() == 1 ? parts.getFirst() : new Merge(parts).join();
  }

  /** Whether the parts can be joined as they are, without each being compensated first. */
  public static boolean shareCompensation(List<EventTable> parts) {
    Merge merge = new Merge(parts);
    return IntStream.range(0, parts.size()).allMatch(merge::sharesCompensation);
  }

  private EventTable join() {
    check();
    int events = parts.stream().mapToInt(EventTable::events).sum();
    EventTable.Builder whole = EventTable.builder(first.name()).scale(first.scale());
    for (int channel = 0; channel < first.channels().size(); channel++) {
      whole.channel(first.channels().get(channel), column(channel, events));
    }
    for (TextColumn text : first.textColumns()) {
      if (parts.stream().allMatch(part -> part.labels(text.name()).isPresent())) {
        whole.text(
            text.name(),
            parts.stream()
                .flatMap(part -> part.labels(text.name()).orElseThrow().stream())
                .toList());
      }
    }
    first
        .spillover()
        .ifPresentOrElse(whole::spillover, () -> whole.noSpillover(first.spilloverStatus()));
    first.keywords().forEach(whole::keyword);
    whole.keyword(Acquisitions.KEYWORD, Acquisitions.joined(parts)).modified();
    // One simulated part makes the whole simulated.
    parts.forEach(
        part ->
            part.keywords().entrySet().stream()
                .filter(keyword -> Deidentified.SIMULATED.matcher(keyword.getKey()).matches())
                .forEach(keyword -> whole.keyword(keyword.getKey(), keyword.getValue())));
    parts.forEach(part -> part.warnings().forEach(whole::warning));
    whole.warning(new FileWarning(FileWarning.Kind.MERGED, "Merged from " + listing() + "."));
    for (String keyword : SAMPLE) {
      differing(keyword)
          .map(
              part -> "The merged files differ in " + keyword + "; check that they are one sample.")
          .ifPresent(text -> whole.warning(new FileWarning(FileWarning.Kind.SAMPLES_DIFFER, text)));
    }
    List<Source> sources = parts.stream().flatMap(part -> part.sources().stream()).toList();
    return whole.sources(() -> sources, origins(events)).build();
  }

  private void check() {
    long events = parts.stream().mapToLong(EventTable::events).sum();
    SizeLimits.check(Path.of("the merged sample"), events, first.channels().size());
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < parts.size(); i++) {
      EventTable part = parts.get(i);
      for (Source source : part.sources()) {
        // Cells counted twice would claim a detection limit that was never reached.
        if (!source.sha256().isEmpty() && !seen.add(source.sha256() + source.dataset())) {
          throw new BadFileException(part.name(), "holds the same events as another of the files");
        }
      }
      if (!part.scale().equals(first.scale())) {
        throw mismatch(part, "its values are " + part.scale().id() + ", not " + first.scale().id());
      }
      if (!sharesCompensation(i)) {
        throw mismatch(part, "its compensation differs");
      }
    }
    Optional<EventTable> stranger =
        PATIENT.stream().flatMap(k -> differing(k).stream()).findFirst();
    if (stranger.isPresent()) {
      throw mismatch(stranger.get(), "it names another patient");
    }
  }

  private Optional<EventTable> differing(String keyword) {
    List<EventTable> stating = parts.stream().filter(p -> p.keyword(keyword).isPresent()).toList();
    return stating.stream()
        .filter(
            p ->
                !p.keyword(keyword)
                    .orElseThrow()
                    .equalsIgnoreCase(stating.getFirst().keyword(keyword).orElseThrow()))
        .findFirst();
  }

  private List<Integer> align(EventTable part) {
    if (part.channels().size() != first.channels().size()) {
      throw mismatch(
          part, "it has " + part.channels().size() + " channels, not " + first.channels().size());
    }
    List<String> unused = new ArrayList<>(part.channels().stream().map(Merge::key).toList());
    List<Integer> found = new ArrayList<>();
    for (Channel channel : first.channels()) {
      int at = unused.indexOf(key(channel));
      if (at < 0) {
        String name = (channel.name() + " " + channel.label()).strip();
        throw mismatch(part, "it has no channel " + BadFileException.quote(name));
      }
      unused.set(at, "");
      found.add(at);
    }
    return found;
  }

  private static String key(Channel channel) {
    return ChannelNames.loose(channel.name()) + "|" + ChannelNames.loose(channel.label());
  }

  private boolean sharesCompensation(int part) {
    EventTable other = parts.get(part);
    if (other.spilloverStatus() != first.spilloverStatus()) {
      return false;
    } else if (first.spilloverStatus() != SpilloverStatus.OK) {
      return true;
    }
    Spillover ours = first.spillover().orElseThrow();
    Spillover theirs = other.spillover().orElseThrow();
    return Arrays.deepEquals(ours.matrix(), theirs.matrix())
        && ours.channels().stream()
            .map(positions.get(part)::get)
            .toList()
            .equals(theirs.channels());
  }

  private float[] column(int channel, int events) {
    boolean clock = first.channels().get(channel).kind() == ChannelKind.TIME;
    float[] whole = new float[events];
    int at = 0;
    for (int i = 0; i < parts.size(); i++) {
      float[] values = parts.get(i).column(positions.get(i).get(channel));
      System.arraycopy(values, 0, whole, at, values.length);
      if (clock && at > 0 && values.length > 0) {
        // Neither a step back nor the pause between tubes should look like a fault in the flow.
        float shift = whole[at - 1] - values[0];
        for (int row = at; row < at + values.length; row++) {
          whole[row] += shift;
        }
      }
      at += values.length;
    }
    return whole;
  }

  private int[] origins(int events) {
    int[] rows = new int[events];
    int at = 0;
    int earlierRows = 0;
    for (EventTable part : parts) {
      for (int event = 0; event < part.events(); event++) {
        rows[at++] = earlierRows + part.sourceRow(event);
      }
      earlierRows += part.sources().stream().mapToInt(Source::events).sum();
    }
    return rows;
  }

  private String listing() {
    return parts.stream()
        .map(part -> part.name() + " (" + part.events() + " events)")
        .collect(Collectors.joining(", "));
  }

  private BadFileException mismatch(EventTable part, String why) {
    return new BadFileException(part.name(), "cannot be merged with " + first.name() + ": " + why);
  }
}
