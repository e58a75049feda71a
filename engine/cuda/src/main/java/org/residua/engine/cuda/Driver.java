package org.residua.engine.cuda;

import java.util.List;
import org.residua.engine.compute.Program;

/** What the device needs of a GPU with its kernels loaded. Tests put an emulator in its place. */
interface Driver {
  /** The card's name and compute capability. */
  String card();

  long freeBytes();

  Stream stream();

  /** A queue of work, for one thread at a time. */
  interface Stream extends AutoCloseable {
    /** The address of new zeros. */
    long allocate(int floats);

    /** Frees memory once the work so far is done. */
    void free(long address);

    void upload(long address, float[] source, int from, int count);

    /** Waits for the work so far. */
    void download(long address, float[] target, int from, int count);

    /** Launches that each wait for their {@code parents} alone. */
    Program graph(List<Launch> launches, List<int[]> parents);

    @Override
    void close();
  }
}
