package org.residua.engine.compute;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Trains on the GPU if it can, and always scores on the CPU, so that every computer gives one
 * answer for a file. The GPU is not opened until something is trained.
 */
final class AutomaticDevice implements Device {
  private final Supplier<Device> gpu;
  private final Device cpu;
  private volatile Device trainer;
  private volatile @Nullable String refusal;

  AutomaticDevice(Supplier<Device> gpu, Device cpu) {
    this.gpu = gpu;
    this.cpu = cpu;
    trainer = cpu;
  }

  /** The device that last trained, or the CPU. */
  @Override
  public String name() {
    return trainer.name();
  }

  @Override
  public String reason() {
    return refusal == null ? trainer.reason() : trainer.reason() + ". " + refusal;
  }

  @Override
  public DeviceSpace workspace() {
    if (refusal == null) {
      try {
        Device card = gpu.get();
        DeviceSpace workspace = card.workspace();
        trainer = card;
        return workspace;
      } catch (DeviceException e) {
        refusal = e.getMessage();
        trainer = cpu;
      }
    }
    return cpu.workspace();
  }

  @Override
  public DeviceSpace lane() {
    return cpu.lane();
  }

  @Override
  public int laneRows() {
    return cpu.laneRows();
  }
}
