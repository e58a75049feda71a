package org.residua.engine.nd4j;

import static org.nd4j.linalg.ops.transforms.Transforms.sqrt;
import static org.residua.engine.nd4j.Nd4jWorkspace.column;
import static org.residua.engine.nd4j.Nd4jWorkspace.get;
import static org.residua.engine.nd4j.Nd4jWorkspace.scalar;
import static org.residua.engine.nd4j.Nd4jWorkspace.set;
import static org.residua.engine.nd4j.Nd4jWorkspace.view;

import java.util.Arrays;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.BatchOp.Adam;
import org.residua.engine.compute.CounterNoise;

/** Noise, the batch, sums and Adam. */
final class BatchFormulas {
  private BatchFormulas() {}

  static void run(BatchOp op) {
    switch (op) {
      case BatchOp.Noise o -> noise(o);
      case BatchOp.Draw o -> draw(o);
      case BatchOp.Add o -> set(o.out(), get(o.a()).add(get(o.b())));
      case BatchOp.Sum o -> {
        INDArray sums = get(o.x()).sum(true, 1);
        set(o.out(), o.accumulate() ? sums.add(column(o.out())) : sums);
      }
      case Adam o -> adam(o);
    }
  }

  private static void noise(BatchOp.Noise op) {
    CounterNoise random = new CounterNoise(op.stream()).split((long) scalar(op.step()));
    boolean normal = op.distribution() == BatchOp.Distribution.NORMAL;
    float[] values = new float[op.out().features() * op.out().rows()];
    for (int i = 0; i < values.length; i++) {
      values[i] = normal ? random.normal(i) : random.gumbel(i);
    }
    set(op.out(), Nd4j.createFromArray(values));
  }

  private static void draw(BatchOp.Draw op) {
    CounterNoise random = new CounterNoise(op.stream()).split((long) scalar(op.step()));
    BatchOp.Pool pool = op.pool();
    int[] chosen = new int[op.out().rows()];
    Arrays.setAll(chosen, row -> pool.first()[row] + random.below(row, pool.count()[row]));
    INDArray cells = Nd4j.pullRows(view(pool.cells()), 1, chosen).transpose();
    set(op.out(), cells.add(get(op.sd()).mul(get(op.noise()))));
  }

  private static void adam(Adam op) {
    INDArray g = get(op.gradient());
    INDArray first = get(op.first()).mul(Adam.FIRST_DECAY).add(g.mul(1 - Adam.FIRST_DECAY));
    INDArray second =
        get(op.second()).mul(Adam.SECOND_DECAY).add(g.mul(g).mul(1 - Adam.SECOND_DECAY));
    INDArray move = first.mul(scalar(op.rate())).div(sqrt(second).add(scalar(op.epsilon())));
    set(op.first(), first);
    set(op.second(), second);
    set(op.values(), get(op.values()).sub(move));
  }
}
