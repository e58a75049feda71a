package org.residua.engine.cuda;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.residua.engine.compute.Matrix;

/**
 * A kernel on a grid of blocks.
 *
 * @param arguments each a matrix, a boolean or a long, in the order of the kernel's parameters
 */
record Launch(Kernel kernel, int across, int down, List<Object> arguments) {
  /** The size of the kernels' {@code Matrix}, their largest parameter. */
  private static final int SLOT = 24;

  /** The arguments as CUDA takes them: an array with a pointer to each. */
  MemorySegment pack(Arena arena) {
    MemorySegment pointers = arena.allocate((long) Long.BYTES * arguments.size(), Long.BYTES);
    ByteBuffer table = pointers.asByteBuffer().order(ByteOrder.nativeOrder());
    for (Object argument : arguments) {
      MemorySegment slot = arena.allocate(SLOT, Long.BYTES);
      ByteBuffer bytes = slot.asByteBuffer().order(ByteOrder.nativeOrder());
      switch (argument) {
        case Matrix m ->
            bytes
                .putLong(CudaWorkspace.address(m.buffer(), m.offset()))
                .putInt(m.features())
                .putInt(m.rows())
                .putInt(m.stride());
        case Boolean flag -> bytes.putInt(flag ? 1 : 0);
        default -> bytes.putLong((Long) argument);
      }
      table.putLong(slot.address());
    }
    return pointers;
  }
}
