package org.residua.engine.model;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.Matrix;
import org.residua.engine.compute.Program;
import org.residua.engine.work.Chunks;

/**
 * A function of each cell, applied to columns of any length. Every thread takes its cells through
 * the whole function, a chunk at a time, in a lane of its own. Any threads may call it at once.
 */
public final class CellFunction implements AutoCloseable {
  private static final int CHUNKS_PER_TASK = 8;

  private record Lane(DeviceSpace workspace, Matrix input, Matrix output, Program program) {}

  private final Device device;
  private final int inputs;
  private final int outputs;
  private final BiFunction<Tape, Matrix, Matrix> function;
  private final Queue<Lane> idle = new ConcurrentLinkedQueue<>();

  /** The function puts its operations on a tape, and returns their result for the given cells. */
  public CellFunction(
      Device device, int inputs, int outputs, BiFunction<Tape, Matrix, Matrix> function) {
    this.device = device;
    this.inputs = inputs;
    this.outputs = outputs;
    this.function = function;
  }

  /** A column for each output, for the rows from {@code from} up to {@code to}. */
  public float[][] apply(float[][] columns, int from, int to) {
    if (columns.length != inputs) {
      throw new IllegalArgumentException(
          "The network has " + inputs + " inputs, not " + columns.length);
    }
    float[][] result = new float[outputs][to - from];
    int task =
        Math.max(device.laneRows(), Math.min(CHUNKS_PER_TASK * device.laneRows(), Chunks.ROWS));
    Chunks.forEach(to - from, task, (first, last) -> span(columns, from, first, last, result));
    return result;
  }

  private void span(float[][] columns, int origin, int first, int last, float[][] result) {
    Lane waiting = idle.poll();
    Lane lane = waiting == null ? open() : waiting;
    Matrix input = lane.input();
    Matrix output = lane.output();
    try {
      for (int row = first; row < last; row += input.rows()) {
        int n = Math.min(input.rows(), last - row);
        for (int f = 0; f < inputs; f++) {
          lane.workspace().write(input.buffer(), input.at(f), columns[f], origin + row, n);
        }
        lane.program().run();
        for (int f = 0; f < outputs; f++) {
          lane.workspace().read(output.buffer(), output.at(f), result[f], row, n);
        }
      }
    } finally {
      idle.add(lane);
    }
  }

  private Lane open() {
    DeviceSpace workspace = device.lane();
    try {
      Tape tape = new Tape(workspace, 0);
      Matrix input = tape.matrix(inputs, device.laneRows());
      Matrix output = function.apply(tape, input);
      tape.advance(0);
      return new Lane(workspace, input, output, workspace.record(tape.ops()));
    } catch (RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  /** Frees the lanes. A later call opens new ones. */
  @Override
  public void close() {
    for (Lane lane = idle.poll(); lane != null; lane = idle.poll()) {
      lane.workspace().close();
    }
  }
}
