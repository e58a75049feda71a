package org.residua.fcs;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a DATA segment's rows into scaled columns, on all cores. */
final class FcsDecoder {
  /**
   * Rows are copied out in blocks that stay in the cache while each channel is picked from them.
   */
  private static final int BLOCK_BYTES = 1 << 15;

  private static final int BLOCKS_PER_TASK = 32;

  private final List<FcsParameter> parameters;
  private final ByteOrder order;
  private final int width;
  private final float[][] columns;
  private final AtomicIntegerArray notFinite;

  private FcsDecoder(List<FcsParameter> parameters, ByteOrder order, int events) {
    this.parameters = parameters;
    this.order = order;
    width = parameters.stream().mapToInt(FcsParameter::bytes).sum();
    columns = parameters.parallelStream().map(_ -> new float[events]).toArray(float[][]::new);
    notFinite = new AtomicIntegerArray(columns.length);
  }

  static float[][] decode(
      InputFile input,
      FcsDataset dataset,
      List<FcsParameter> parameters,
      FcsDataSegment segment,
      Consumer<FileWarning> warn) {
    int events = segment.events();
    FcsDecoder decoder = new FcsDecoder(parameters, order(input, dataset.text()), events);
    MemorySegment data = dataset.bytes().asSlice(segment.first());
    int blockRows = Math.max(16, BLOCK_BYTES / decoder.width);
    int taskRows = blockRows * BLOCKS_PER_TASK;
    IntStream.range(0, Math.ceilDiv(events, taskRows))
        .parallel()
        .map(task -> task * taskRows)
        .forEach(from -> decoder.rows(data, from, Math.min(events, from + taskRows), blockRows));
    decoder.reportNotFinite(input, events, warn);
    return decoder.columns;
  }

  private static ByteOrder order(InputFile input, FcsText text) {
    String digits = text.get("$BYTEORD").replaceAll("[ ,]", "");
    if (!digits.isEmpty() && "12345678".startsWith(digits)) {
      return ByteOrder.LITTLE_ENDIAN;
    } else if (!digits.isEmpty() && "87654321".endsWith(digits)) {
      return ByteOrder.BIG_ENDIAN;
    }
    throw input.refuse(
        "the byte order " + BadFileException.quote(text.get("$BYTEORD")) + " is not supported");
  }

  private void rows(MemorySegment data, int from, int to, int blockRows) {
    // Spare bytes let an integer of any width be read as a long.
    ByteBuffer block = ByteBuffer.allocate(blockRows * width + Long.BYTES).order(order);
    for (int row = from; row < to; row += blockRows) {
      int count = Math.min(blockRows, to - row);
      MemorySegment.copy(
          data, ValueLayout.JAVA_BYTE, (long) row * width, block.array(), 0, count * width);
      int offset = 0;
      for (int channel = 0; channel < columns.length; channel++) {
        FcsParameter parameter = parameters.get(channel);
        float[] column = columns[channel];
        if (!parameter.floating()) {
          integers(parameter, block, offset, column, row, count);
        } else if (parameter.bits() == Float.SIZE && parameter.factor() == 1) {
          floats(block, offset, column, row, count);
        } else {
          scaledFloats(parameter, block, offset, column, row, count);
        }
        if (anyNotFinite(column, row, row + count)) {
          notFinite.addAndGet(channel, clearNotFinite(column, row, row + count));
        }
        offset += parameter.bytes();
      }
    }
  }

  private void floats(ByteBuffer block, int offset, float[] column, int row, int count) {
    for (int i = 0; i < count; i++) {
      column[row + i] = block.getFloat(offset + i * width);
    }
  }

  private void scaledFloats(
      FcsParameter parameter, ByteBuffer block, int offset, float[] column, int row, int count) {
    boolean single = parameter.bits() == Float.SIZE;
    for (int i = 0; i < count; i++) {
      int at = offset + i * width;
      column[row + i] = (float) parameter.scale(single ? block.getFloat(at) : block.getDouble(at));
    }
  }

  private void integers(
      FcsParameter parameter, ByteBuffer block, int offset, float[] column, int row, int count) {
    int unused = Long.SIZE - Byte.SIZE * parameter.bytes();
    int shift = order.equals(ByteOrder.BIG_ENDIAN) ? unused : 0;
    long mask = parameter.mask() & (-1L >>> unused);
    for (int i = 0; i < count; i++) {
      long stored = (block.getLong(offset + i * width) >>> shift) & mask;
      double unsigned = stored < 0 ? (double) stored + 0x1p64 : (double) stored;
      column[row + i] = (float) parameter.scale(unsigned);
    }
  }

  /** Adding one to an exponent of all ones carries into the sign bit; this loop vectorises. */
  private static boolean anyNotFinite(float[] column, int from, int to) {
    int carries = 0;
    for (int i = from; i < to; i++) {
      carries |= (Float.floatToRawIntBits(column[i]) & 0x7f80_0000) + 0x0080_0000;
    }
    return carries < 0;
  }

  private static int clearNotFinite(float[] column, int from, int to) {
    int cleared = 0;
    for (int i = from; i < to; i++) {
      if (!Float.isFinite(column[i])) {
        column[i] = 0;
        cleared++;
      }
    }
    return cleared;
  }

  /** A few such values are an instrument's glitch; many would pass for a negative population. */
  private void reportNotFinite(InputFile input, int events, Consumer<FileWarning> warn) {
    List<Integer> hit =
        IntStream.range(0, columns.length).filter(c -> notFinite.get(c) > 0).boxed().toList();
    for (int channel : hit) {
      Channel described = parameters.get(channel).channel();
      if (notFinite.get(channel) > Math.max(3, events / 100)
          && described.kind() != ChannelKind.BOOKKEEPING) {
        throw input.refuse(
            "damaged: %s of the %s values of %s are not numbers"
                .formatted(
                    notFinite.get(channel), events, BadFileException.quote(described.name())));
      }
    }
    if (!hit.isEmpty()) {
      String counts =
          hit.stream()
              .limit(8)
              .map(c -> notFinite.get(c) + " in " + parameters.get(c).name())
              .collect(Collectors.joining(", "));
      warn.accept(
          new FileWarning(
              FileWarning.Kind.NOT_FINITE_VALUES,
              "Values that are infinite or not numbers were read as 0: " + counts + "."));
    }
  }
}
