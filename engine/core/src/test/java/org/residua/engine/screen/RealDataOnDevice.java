package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.IntStream;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.train.AssayTrainer;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

/** The real-data check, for the devices that plug into the engine. */
public final class RealDataOnDevice {
  private RealDataOnDevice() {}

  /** Trains on one device, and requires the right counts on another and on the CPU. */
  public static void check(Device trainer, TrainingOptions options, Device screener) {
    Ucsd data = new Ucsd(0);
    AssayModel model =
        new AssayTrainer(trainer, options, Progress.NONE, _ -> {})
            .train(
                TrainedAssays.prepared(data.controls()), TrainedAssays.prepared(data.knownCll()));
    EventTable half = data.undiluted();
    int truth = (int) IntStream.range(0, half.events()).filter(Ucsd.cll(half)).count();
    assertThat(count(model, data.dilution(100), screener)).isBetween(80, 120);
    assertThat(count(model, data.dilution(0), screener)).isLessThanOrEqualTo(2);
    assertThat(count(model, half, screener)).isCloseTo(truth, withinPercentage(10));
  }

  private static int count(AssayModel model, EventTable table, Device device) {
    int onCpu = TrainedAssays.screen(model, table).result().cllCells();
    try (Screener screener = new Screener(model, device)) {
      Screening found =
          screener.screen(Preparation.prepare(table), DiagnosticClone.NONE, Progress.NONE);
      int cells = Analysis.of(found, Limits.DEFAULT).result().cllCells();
      assertThat(cells).isCloseTo(onCpu, within(Math.max(1, onCpu / 100)));
      return cells;
    }
  }
}
