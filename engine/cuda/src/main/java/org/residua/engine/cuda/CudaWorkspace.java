package org.residua.engine.cuda;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.residua.engine.compute.Buffer;
import org.residua.engine.compute.Dependencies;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.Op;
import org.residua.engine.compute.Program;

/** GPU memory, and programs as CUDA graphs whose branches are the operations' dependencies. */
final class CudaWorkspace implements DeviceSpace {
  record Memory(long address) implements Buffer {}

  private final Driver.Stream stream;
  private final boolean scoring;
  private final Map<Buffer, Integer> sizes = new HashMap<>();

  CudaWorkspace(Driver.Stream stream, boolean scoring) {
    this.stream = stream;
    this.scoring = scoring;
  }

  static long address(Buffer buffer, int offset) {
    return ((Memory) buffer).address() + (long) Float.BYTES * offset;
  }

  @Override
  public Buffer allocate(int floats) {
    Buffer buffer = new Memory(stream.allocate(Math.max(1, floats)));
    sizes.put(buffer, floats);
    return buffer;
  }

  @Override
  public void free(Buffer buffer) {
    if (sizes.remove(buffer) != null) {
      stream.free(address(buffer, 0));
    }
  }

  @Override
  public void write(Buffer target, int offset, float[] source, int from, int count) {
    Objects.checkFromIndexSize(from, count, source.length);
    stream.upload(checked(target, offset, count), source, from, count);
  }

  @Override
  public void read(Buffer source, int offset, float[] target, int from, int count) {
    Objects.checkFromIndexSize(from, count, target.length);
    stream.download(checked(source, offset, count), target, from, count);
  }

  @Override
  public Program record(List<Op> ops) {
    int[][] dependencies = Dependencies.of(ops);
    Launches planner = new Launches(this, scoring);
    List<Launch> launches = new ArrayList<>();
    List<int[]> parents = new ArrayList<>();
    int[] lastLaunch = new int[ops.size()];
    for (int i = 0; i < ops.size(); i++) {
      int[] waitsFor = Arrays.stream(dependencies[i]).map(op -> lastLaunch[op]).toArray();
      for (Launch launch : planner.of(ops.get(i))) {
        lastLaunch[i] = launches.size();
        launches.add(launch);
        parents.add(waitsFor);
        waitsFor = new int[] {lastLaunch[i]};
      }
    }
    return stream.graph(launches, parents);
  }

  @Override
  public void close() {
    try (stream) {
      List.copyOf(sizes.keySet()).forEach(this::free);
    }
  }

  /** Native copies check nothing themselves. */
  private long checked(Buffer buffer, int offset, int count) {
    Objects.checkFromIndexSize(offset, count, sizes.getOrDefault(buffer, 0));
    return address(buffer, offset);
  }
}
