package org.residua.engine.compute;

/** Recorded operations. A run may return early; the workspace's next read waits for it. */
@FunctionalInterface
public interface Program {
  void run();
}
