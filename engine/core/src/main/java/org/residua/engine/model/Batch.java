package org.residua.engine.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.Matrix;
import org.residua.engine.compute.Op;
import org.residua.engine.compute.Program;

/** The cells of a training step: drawn on the device from strata, or chosen by the caller. */
public final class Batch {
  private static final int UPLOAD_CELLS = 4096;

  private final Tape tape;
  private final DeviceSpace workspace;
  private final Matrix cells;
  private final Matrix anchors;
  private final Matrix sd;
  private final BatchOp.Noise jitter;
  private final long stream;
  private @Nullable Matrix pool;
  private float[] classes;
  private int anchored;

  public Batch(Tape tape, int inputs, int rows) {
    if (rows < 2) {
      throw new IllegalArgumentException("Batch normalisation needs at least 2 cells a batch");
    }
    this.tape = tape;
    workspace = tape.workspace();
    cells = tape.matrix(inputs, rows);
    anchors = tape.matrix(1, rows);
    sd = tape.like(cells);
    jitter =
        new BatchOp.Noise(BatchOp.Distribution.NORMAL, tape.stream(), tape.step(), tape.like(sd));
    stream = tape.stream();
    classes = new float[0];
  }

  /** A feature for each input. Strata fill the rows in their order. */
  public Matrix cells() {
    return cells;
  }

  /**
   * Moves strata to the device in the place of any earlier ones, and records a step that draws from
   * them and then runs the tape.
   */
  public Program drawFrom(List<Stratum> strata) {
    int rows = cells.rows();
    int drawn = strata.stream().mapToInt(Stratum::perBatch).sum();
    if (drawn != rows) {
      throw new IllegalArgumentException("The strata give " + drawn + " cells, not " + rows);
    }
    int[] first = new int[rows];
    int[] count = new int[rows];
    float[] known = new float[rows];
    float[] spread = new float[cells.features() * rows];
    int row = 0;
    int cell = 0;
    for (Stratum stratum : strata) {
      requireInputs(stratum.columns());
      int end = row + stratum.perBatch();
      Arrays.fill(first, row, end, cell);
      Arrays.fill(count, row, end, stratum.cells());
      Arrays.fill(known, row, end, stratum.anchor());
      for (int f = 0; f < cells.features(); f++) {
        Arrays.fill(spread, f * rows + row, f * rows + end, stratum.jitter()[f]);
      }
      row = end;
      cell = Math.addExact(cell, stratum.cells());
    }
    workspace.write(sd, spread);
    anchor(known);
    var resident = new BatchOp.Pool(upload(strata, cell), first, count);
    List<Op> ops = new ArrayList<>();
    ops.add(jitter);
    ops.add(new BatchOp.Draw(resident, stream, tape.step(), sd, jitter.out(), cells));
    ops.addAll(tape.ops());
    return workspace.record(ops);
  }

  /** Fills the batch with the given rows, for a program of the tape's operations alone. */
  public void fill(float[][] columns, int[] rows) {
    requireInputs(columns);
    if (rows.length != cells.rows()) {
      throw new IllegalArgumentException(
          "A batch has " + cells.rows() + " cells, not " + rows.length);
    }
    float[] values = new float[columns.length * cells.stride()];
    for (int f = 0; f < columns.length; f++) {
      for (int r = 0; r < rows.length; r++) {
        values[f * cells.stride() + r] = columns[f][rows[r]];
      }
    }
    workspace.write(cells.buffer(), cells.offset(), values, 0, values.length);
  }

  /** Sets each row's class, or -1. */
  void anchor(float[] known) {
    if (Arrays.equals(known, classes)) {
      return;
    }
    classes = known;
    anchored = 0;
    for (float each : known) {
      anchored += each >= 0 ? 1 : 0;
    }
    workspace.write(anchors, known);
  }

  Matrix anchors() {
    return anchors;
  }

  int anchored() {
    return anchored;
  }

  private Matrix upload(List<Stratum> strata, int total) {
    int inputs = cells.features();
    if (pool != null) {
      workspace.free(pool.buffer());
    }
    Matrix resident =
        Matrix.dense(workspace.allocate(Math.multiplyExact(total, inputs)), 0, total, inputs);
    pool = resident;
    float[] block = new float[UPLOAD_CELLS * inputs];
    int cell = 0;
    for (Stratum stratum : strata) {
      for (int from = 0; from < stratum.cells(); from += UPLOAD_CELLS) {
        int n = Math.min(UPLOAD_CELLS, stratum.cells() - from);
        for (int f = 0; f < inputs; f++) {
          float[] column = stratum.columns()[f];
          for (int i = 0; i < n; i++) {
            block[i * inputs + f] = column[from + i];
          }
        }
        workspace.write(resident.buffer(), resident.at(cell), block, 0, n * inputs);
        cell += n;
      }
    }
    return resident;
  }

  private void requireInputs(float[][] columns) {
    if (columns.length != cells.features()) {
      throw new IllegalArgumentException(
          "The network has " + cells.features() + " inputs, not " + columns.length);
    }
  }
}
