package org.residua.fcs;

import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.residua.fcs.FileWarning.Kind;

/** Reads one dataset of an FCS 2.0 to 3.2 or LMD file. */
final class FcsReader {
  /** More than a 1,536-well plate. */
  private static final int MOST_DATASETS = 2_000;

  private final InputFile input;
  private final ReadOptions options;
  private final EventTable.Builder table;

  @FunctionalInterface
  private interface BytesReader<T> {
    T read(MemorySegment file) throws IOException;
  }

  private FcsReader(InputFile input, ReadOptions options) {
    this.input = input;
    this.options = options;
    table = EventTable.builder(BadFileException.nameOf(input.path()));
  }

  static EventTable read(InputFile input, ReadOptions options) throws IOException {
    return withBytes(input, new FcsReader(input, options)::read);
  }

  static Map<String, String> keywords(InputFile input) throws IOException {
    return withBytes(input, file -> FcsDataset.at(input, file, 0).text().toMap());
  }

  private static <T> T withBytes(InputFile input, BytesReader<T> reader) throws IOException {
    if (input.gzipped()) {
      try (InputStream in = input.open()) {
        return reader.read(MemorySegment.ofArray(in.readAllBytes()));
      }
    }
    try (FileChannel channel = FileChannel.open(input.path());
        Arena arena = Arena.ofShared()) {
      return reader.read(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena));
    } catch (InternalError e) {
      // How the JVM reports a mapped file that shrank, or a share that went away.
      throw new BadFileException(input.path(), "changed or vanished while it was read", e);
    }
  }

  private EventTable read(MemorySegment file) throws IOException {
    List<FcsDataset> datasets = datasets(file);
    boolean lmd = Lmd.isPair(datasets);
    int index = choose(datasets, lmd);
    FcsDataset dataset = datasets.get(index);
    dataset.text().reportRepairs(table::warning);
    List<FcsParameter> parameters = FcsParameter.all(input, dataset.text(), table::warning);
    FcsDataSegment segment = FcsDataSegment.locate(input, dataset, parameters, table::warning);

    float[][] columns = FcsDecoder.decode(input, dataset, parameters, segment, table::warning);

    List<Channel> channels = parameters.stream().map(FcsParameter::channel).toList();
    Map<String, String> keywords = dataset.text().toMap();
    if (lmd && index == 1) {
      channels = Lmd.label(channels, datasets.getFirst().text());
      Lmd.sampleKeywords(datasets.getFirst().text()).forEach(keywords::putIfAbsent);
    }
    keywords.forEach(table::keyword);
    restoreNotes(dataset.text());
    for (int i = 0; i < columns.length; i++) {
      table.channel(channels.get(i), columns[i]);
    }
    if (lmd && index == 0) {
      table.noSpillover(SpilloverStatus.ALREADY_APPLIED);
    } else {
      boolean raw = lmd || keywords.containsKey("@CRS20BITFORMAT");
      new FcsMatrix(keywords, channels).addTo(table, raw);
    }

    EventTable events =
        table.sources(new FileHash(input).source(index, segment.events()), null).build();
    boolean unscaled = parameters.stream().allMatch(parameter -> parameter.decades() == 0);
    return ScaleEvidence.settleFcs(events, unscaled, options);
  }

  /** A replaced matrix or a merge must still reach the report of a file that was saved since. */
  private void restoreNotes(FcsText text) {
    for (int n = 1; text.get(FcsWriter.NOTE + n).contains(":"); n++) {
      String[] note = text.get(FcsWriter.NOTE + n).split(":", 2);
      for (Kind kind : Kind.values()) {
        if (kind.name().equals(note[0])) {
          table.warning(new FileWarning(kind, note[1]));
        }
      }
    }
  }

  private List<FcsDataset> datasets(MemorySegment file) {
    List<FcsDataset> datasets = new ArrayList<>(List.of(FcsDataset.at(input, file, 0)));
    long offset = 0;
    while (datasets.getLast().next() > 0) {
      if (datasets.size() == MOST_DATASETS) {
        throw input.refuse("too large: more than " + MOST_DATASETS + " datasets");
      }
      offset += datasets.getLast().next();
      try {
        datasets.add(FcsDataset.at(input, file, offset));
      } catch (BadFileException e) {
        boolean wanted = options.dataset().orElse(Integer.MAX_VALUE) >= datasets.size();
        if (wanted && e.reason().startsWith("truncated") && offset < file.byteSize()) {
          throw e;
        }
        String message =
            "The file announces a further dataset that cannot be read (" + e.reason() + ").";
        table.warning(new FileWarning(Kind.DATASET_UNREADABLE, message));
        break;
      }
    }
    return datasets;
  }

  private int choose(List<FcsDataset> datasets, boolean lmd) {
    int count = datasets.size();
    if (count > 1 && !lmd && options.dataset().isEmpty()) {
      throw new AmbiguousFileException(
          input.path(),
          "holds " + count + " datasets, numbered from 0",
          AmbiguousFileException.Question.DATASET,
          datasets.stream().map(FcsReader::describe).toList());
    }
    int index = options.dataset().orElse(lmd ? 1 : 0);
    if (index < 0 || index >= count) {
      throw input.refuse("has no dataset %s; it holds %s, numbered from 0".formatted(index, count));
    }
    if (count > 1) {
      String message =
          lmd && index == 1
              ? "The high-resolution dataset was read, with the labels of the low-resolution one."
              : "The file holds %s datasets, numbered from 0; only dataset %s was read."
                  .formatted(count, index);
      table.warning(new FileWarning(Kind.OTHER_DATASETS, message));
    }
    return index;
  }

  private static String describe(FcsDataset dataset) {
    FcsText text = dataset.text();
    return BadFileException.oneLine(
        String.join(" ", text.get("$WELLID"), text.get("$SMNO"), text.get("$TOT"), "events")
            .replaceAll(" +", " ")
            .strip());
  }
}
