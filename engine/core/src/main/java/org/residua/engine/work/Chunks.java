package org.residua.engine.work;

import java.util.List;
import java.util.stream.IntStream;

/** Spreads rows over the cores in chunks that do not depend on how many cores there are. */
public final class Chunks {
  /** A chunk that keeps a few float columns in the second-level cache. */
  public static final int ROWS = 16_384;

  private Chunks() {}

  /** Work on the rows from {@code from} up to {@code to}. */
  @FunctionalInterface
  public interface Span {
    void run(int from, int to);
  }

  /** Work on the rows from {@code from} up to {@code to} that gives a partial result. */
  @FunctionalInterface
  public interface Part<T> {
    T of(int from, int to);
  }

  public static void forEach(int rows, Span span) {
    forEach(rows, ROWS, span);
  }

  public static void forEach(int rows, int size, Span span) {
    starts(rows, size).forEach(from -> span.run(from, Math.min(rows, from + size)));
  }

  /** The partial results in row order, so that summing them gives the same bits on any machine. */
  public static <T> List<T> map(int rows, int size, Part<T> part) {
    return starts(rows, size).mapToObj(from -> part.of(from, Math.min(rows, from + size))).toList();
  }

  private static IntStream starts(int rows, int size) {
    return IntStream.range(0, Math.ceilDiv(rows, size)).parallel().map(chunk -> chunk * size);
  }
}
