package org.residua.engine.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.fcs.EventTable;

/**
 * Works out exact statistics for one tube. It remembers each population from the last call, and
 * counts only the events that came or went, so keep it while gates are being moved.
 */
public final class Tabulator {
  private final int events;
  private final List<String> channels;
  private final List<float[]> columns;
  private List<RankedChannel> ranked = List.of();
  private Map<List<String>, Ledger> ledgers = Map.of();

  /** What is known of a population as it last was. */
  private static final class Ledger {
    private long[] members = new long[0];
    private int count;
    private RankedChannel.Tally[] tallies = new RankedChannel.Tally[0];
    private Intensity[] intensities = new Intensity[0];
  }

  /** The events that came and went. A fresh start is cheaper when most did. */
  private record Turnover(int[] came, int[] went) {}

  /** Describes the scatter and fluorescence channels of a compensated table. */
  public Tabulator(EventTable table, Panel panel) {
    this(table.events(), described(panel), table::column);
  }

  /** Describes the given channels, whose values are found by their positions. */
  public Tabulator(int events, List<PanelChannel> described, IntFunction<float[]> values) {
    this.events = events;
    columns = described.stream().map(channel -> values.apply(channel.index())).toList();
    List<String> titles = new ArrayList<>();
    for (PanelChannel channel : described) {
      String title = channel.title();
      titles.add(titles.contains(title) ? title + " (" + (channel.index() + 1) + ")" : title);
    }
    channels = List.copyOf(titles);
  }

  /** The channels on which a median means something. */
  public static List<PanelChannel> described(Panel panel) {
    return panel.channels().stream()
        .filter(c -> c.role().isScatter() || panel.fluorescence().contains(c.index()))
        .toList();
  }

  public List<String> channels() {
    return channels;
  }

  public synchronized List<Figures> tabulate(List<Subset> populations, Denominators against) {
    if (ranked.size() != columns.size()) {
      ranked = columns.parallelStream().map(RankedChannel::new).toList();
    }
    Map<List<String>, Ledger> earlier = new HashMap<>(ledgers);
    ledgers = new HashMap<>();
    List<Figures> figures = new ArrayList<>();
    for (Subset population : populations) {
      List<String> key = List.of(population.parent(), population.name());
      Ledger ledger = Optional.ofNullable(earlier.remove(key)).orElseGet(Ledger::new);
      ledgers.put(key, ledger);
      update(ledger, population.events());
      figures.add(figures(population, ledger, against));
    }
    return figures;
  }

  private void update(Ledger ledger, BitSet population) {
    long[] members = Arrays.copyOf(population.toLongArray(), events / Long.SIZE + 1);
    if (Arrays.equals(members, ledger.members)) {
      return;
    }
    Turnover change = turnover(ledger, members, population.cardinality());
    IntStream.range(0, ranked.size())
        .parallel()
        .forEach(
            i -> {
              RankedChannel channel = ranked.get(i);
              channel.count(ledger.tallies[i], change.came, 1);
              channel.count(ledger.tallies[i], change.went, -1);
              ledger.intensities[i] = channel.describe(ledger.tallies[i], members, ledger.count);
            });
  }

  private Turnover turnover(Ledger ledger, long[] members, int count) {
    long[] before = ledger.members;
    int came = before.length == 0 ? count : only(members, before);
    int went = ledger.count + came - count;
    if (came + went >= count) {
      before = new long[members.length];
      came = count;
      went = 0;
      ledger.tallies =
          ranked.stream().map(RankedChannel::emptyTally).toArray(RankedChannel.Tally[]::new);
      ledger.intensities = new Intensity[ranked.size()];
    }
    ledger.members = members;
    ledger.count = count;
    return new Turnover(rows(members, before, came), rows(before, members, went));
  }

  /** How many events are in one set and not in another. */
  private static int only(long[] in, long[] notIn) {
    int count = 0;
    for (int word = 0; word < in.length; word++) {
      count += Long.bitCount(in[word] & ~notIn[word]);
    }
    return count;
  }

  private static int[] rows(long[] in, long[] notIn, int count) {
    int[] rows = new int[count];
    int next = 0;
    for (int word = 0; next < count; word++) {
      for (long left = in[word] & ~notIn[word]; left != 0; left &= left - 1) {
        rows[next++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
      }
    }
    return rows;
  }

  private static Figures figures(Subset population, Ledger ledger, Denominators against) {
    BitSet own = population.events();
    double ofLeukocytes = against.leukocytes().map(all -> percent(own, all)).orElse(Double.NaN);
    BitSet bCells = against.bCells().map(all -> both(own, all)).orElse(own);
    return new Figures(
        population.name(),
        population.parent(),
        ledger.count,
        percent(own, population.parentEvents()),
        ofLeukocytes,
        against.bCells().map(all -> percent(own, all)).orElse(Double.NaN),
        ofLeukocytes / 100 * against.whiteCount().orElse(Double.NaN),
        against.lightChains().map(split -> both(bCells, split.kappa()).cardinality()).orElse(0),
        against.lightChains().map(split -> both(bCells, split.lambda()).cardinality()).orElse(0),
        List.of(ledger.intensities));
  }

  private static double percent(BitSet part, BitSet whole) {
    return 100.0 * both(part, whole).cardinality() / whole.cardinality();
  }

  private static BitSet both(BitSet one, BitSet other) {
    BitSet both = (BitSet) one.clone();
    both.and(other);
    return both;
  }
}
