package org.residua.engine.contrast.sets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.contrast.Contrast;
import org.residua.engine.contrast.ContrastData;
import org.residua.engine.contrast.ContrastFit;
import org.residua.engine.contrast.ContrastMethod;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.Scaling;
import org.residua.engine.work.Progress;
import org.residua.fcs.Channel;
import org.residua.fcs.ChannelKind;

/**
 * A target and a background in the columns that they share, ready for any method.
 *
 * @param leftOut the other columns, each with the reason
 */
public record Pairing(
    DataSet target, DataSet background, Map<String, String> leftOut, Contrast contrast) {
  /** On simulated residual disease no other sets the clone apart more reliably. */
  public static final ContrastMethod USUAL_METHOD = ContrastMethod.CLVM;

  /**
   * How to pair two sets.
   *
   * @param columns those to use; empty for all but time, labels and row numbers
   * @param scaling if automatic, cells take the background's
   * @param favourNovel whether cells that lie together, away from the background's, count for more
   */
  public record Options(List<String> columns, Scaling scaling, boolean favourNovel) {
    public static final Options USUAL = new Options(List.of(), Scaling.AUTOMATIC, true);
  }

  /** One method's fit, with plain PCA of the same rows to hold it against. */
  public record Result(Pairing pairing, ContrastFit fit, ContrastFit pca) {}

  /**
   * Pairs the sets' columns by name.
   *
   * @throws IllegalArgumentException with the set's title, if there are too few rows or columns
   */
  public static Pairing of(DataSet target, DataSet background, Options options) {
    for (DataSet set : List.of(target, background)) {
      if (set.rows() < ContrastData.MIN_ROWS) {

        throw refusal(set, "has " + set.size() + ", and a contrast needs " + ContrastData.MIN_ROWS);
      }
      for (String name : options.columns()) {
        if (!set.has(name)) {
          throw refusal(set, "has no " + (set.cells() ? "marker " : "numeric column ") + name);
        }
      }
    }
    List<String> wanted =
        options.columns().isEmpty()
            ? Stream.concat(
                    target.names().stream(),
                    background.names().stream().filter(name -> !target.has(name)))
                .toList()
            : options.columns().stream().distinct().toList();
    Map<String, String> leftOut = new LinkedHashMap<>();
    for (String name : wanted) {
      objection(target, name)
          .or(() -> objection(background, name))
          .or(() -> options.columns().isEmpty() ? bookkeeping(target, name) : Optional.empty())
          .ifPresent(reason -> leftOut.put(name, reason));
    }
    List<String> names = wanted.stream().filter(name -> !leftOut.containsKey(name)).toList();
    if (names.size() < 2 || names.size() > ContrastData.MAX_COLUMNS) {
      throw refusal(
          target,
          "shares %d numeric columns with %s, and a contrast takes 2 to %d"
              .formatted(names.size(), background.title(), ContrastData.MAX_COLUMNS));
    }
    DataSet x = target.withColumns(names);
    DataSet y = background.withColumns(names);
    float[] counts =
        x.cells() && options.favourNovel()
            ? Novelty.counts(x.columns(), y.columns())
            : ContrastData.ones(x.rows());
    ContrastData data = new ContrastData(names, x.columns(), y.columns(), counts, x.cells());
    boolean byBackground = x.cells() && options.scaling() == Scaling.AUTOMATIC;
    return new Pairing(
        x, y, leftOut, new Contrast(data, byBackground ? Scaling.BACKGROUND : options.scaling()));
  }

  public Result fit(ContrastSettings settings, Progress progress) {
    ContrastFit fit = contrast.fit(settings, progress);
    boolean plain = settings.method() == ContrastMethod.PCA;
    return new Result(
        this,
        fit,
        plain ? fit : contrast.fit(ContrastSettings.of(ContrastMethod.PCA), progress.part(1, 1)));
  }

  private static Optional<String> objection(DataSet set, String name) {
    if (!set.has(name)) {
      return Optional.of("not in " + set.title());
    }
    float[] values = set.column(name);
    boolean empty = IntStream.range(0, values.length).noneMatch(row -> Float.isFinite(values[row]));
    return empty ? Optional.of("empty in " + set.title()) : Optional.empty();
  }

  /** By name and content both, since a column called x or width may well be a measurement. */
  private static Optional<String> bookkeeping(DataSet set, String name) {
    float[] values = set.column(name);
    ChannelKind kind = new Channel(name, "", 1).kind();
    boolean measured =
        kind != ChannelKind.TIME
            && (kind != ChannelKind.BOOKKEEPING
                || IntStream.range(0, values.length).anyMatch(row -> values[row] % 1 != 0));
    return measured ? Optional.empty() : Optional.of("a time, label or row number");
  }

  private static IllegalArgumentException refusal(DataSet set, String reason) {
    return new IllegalArgumentException(set.title() + ": " + reason);
  }
}
