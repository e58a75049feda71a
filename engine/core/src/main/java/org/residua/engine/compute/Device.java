package org.residua.engine.compute;

/** Hardware that runs {@link Op}s. Holds no memory itself, and any thread may use it. */
public interface Device {
  /** The name that {@link Devices#open} takes. */
  String name();

  /** The hardware and why it was chosen, in a line for the user. */
  String reason();

  /** A workspace whose programs use the whole device. */
  DeviceSpace workspace();

  /** A workspace for one of several threads that already share out the cells among themselves. */
  default DeviceSpace lane() {
    return workspace();
  }

  /** How many cells a lane should score at a time. */
  int laneRows();
}
