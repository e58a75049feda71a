package org.residua.engine.compute;

import org.jspecify.annotations.Nullable;

/** The automatic choice: the GPU until it refuses a workspace, and from then on the CPU. */
final class Fallback implements Device {
  private final Device cpu;
  private volatile Device current;
  private volatile @Nullable String refusal;

  Fallback(Device gpu, Device cpu) {
    this.cpu = cpu;
    this.current = gpu;
  }

  Fallback(Device cpu, DeviceException refusal) {
    this(cpu, cpu);
    this.refusal = refusal.getMessage();
  }

  @Override
  public String name() {
    return current.name();
  }

  @Override
  public String reason() {
    return refusal == null ? current.reason() : current.reason() + ". " + refusal;
  }

  @Override
  public Workspace workspace() {
    try {
      return current.workspace();
    } catch (DeviceException e) {
      return abandonGpu(e).workspace();
    }
  }

  @Override
  public Workspace lane() {
    try {
      return current.lane();
    } catch (DeviceException e) {
      return abandonGpu(e).lane();
    }
  }

  @Override
  public int laneRows() {
    return current.laneRows();
  }

  private Device abandonGpu(DeviceException cause) {
    refusal = cause.getMessage();
    current = cpu;
    return cpu;
  }
}
