package org.residua.engine.cuda;

import static org.bytedeco.cuda.global.cudart.CUDA_ERROR_OUT_OF_MEMORY;
import static org.bytedeco.cuda.global.cudart.CU_MEM_ATTACH_GLOBAL;
import static org.bytedeco.cuda.global.cudart.CU_STREAM_NON_BLOCKING;
import static org.bytedeco.cuda.global.cudart.cuGraphAddDependencies;
import static org.bytedeco.cuda.global.cudart.cuGraphAddKernelNode;
import static org.bytedeco.cuda.global.cudart.cuGraphCreate;
import static org.bytedeco.cuda.global.cudart.cuGraphDestroy;
import static org.bytedeco.cuda.global.cudart.cuGraphExecDestroy;
import static org.bytedeco.cuda.global.cudart.cuGraphInstantiate;
import static org.bytedeco.cuda.global.cudart.cuGraphLaunch;
import static org.bytedeco.cuda.global.cudart.cuMemAlloc;
import static org.bytedeco.cuda.global.cudart.cuMemAllocManaged;
import static org.bytedeco.cuda.global.cudart.cuMemFree;
import static org.bytedeco.cuda.global.cudart.cuMemcpyDtoHAsync;
import static org.bytedeco.cuda.global.cudart.cuMemcpyHtoDAsync;
import static org.bytedeco.cuda.global.cudart.cuMemsetD32Async;
import static org.bytedeco.cuda.global.cudart.cuStreamCreate;
import static org.bytedeco.cuda.global.cudart.cuStreamDestroy;
import static org.bytedeco.cuda.global.cudart.cuStreamSynchronize;
import static org.residua.engine.cuda.NvidiaDriver.check;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.cuda.cudart.CUDA_KERNEL_NODE_PARAMS_v2;
import org.bytedeco.cuda.cudart.CUgraphExec_st;
import org.bytedeco.cuda.cudart.CUgraphNode_st;
import org.bytedeco.cuda.cudart.CUgraph_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.residua.engine.compute.Program;

/** A CUDA stream, and the graphs that run on it. */
final class NvidiaStream implements Driver.Stream {
  private final NvidiaDriver driver;
  private final CUstream_st stream = new CUstream_st();
  private final List<CUgraphExec_st> graphs = new ArrayList<>();
  private final FloatPointer staged = new FloatPointer(Staging.FLOATS);
  private final Staging staging = new Staging(() -> check(cuStreamSynchronize(stream)));

  NvidiaStream(NvidiaDriver driver) {
    this.driver = driver;
    driver.enter();
    check(cuStreamCreate(stream, CU_STREAM_NON_BLOCKING));
  }

  @Override
  public long allocate(int floats) {
    driver.enter();
    long[] address = new long[1];
    int status = cuMemAlloc(address, bytes(floats));
    if (status == CUDA_ERROR_OUT_OF_MEMORY) {
      // More cells than the card holds: let the driver page them in from the host.
      status = cuMemAllocManaged(address, bytes(floats), CU_MEM_ATTACH_GLOBAL);
    }
    check(status);
    check(cuMemsetD32Async(address[0], 0, floats, stream));
    return address[0];
  }

  @Override
  public void free(long address) {
    driver.enter();
    staging.drain();
    check(cuMemFree(address));
  }

  @Override
  public void upload(long address, float[] source, int from, int count) {
    driver.enter();
    for (int done = 0; done < count; done += Staging.FLOATS) {
      int n = Math.min(Staging.FLOATS, count - done);
      FloatPointer place = staged.getPointer(staging.reserve(n));
      place.put(source, from + done, n);
      check(cuMemcpyHtoDAsync(address + bytes(done), place, bytes(n), stream));
    }
  }

  @Override
  public void download(long address, float[] target, int from, int count) {
    driver.enter();
    for (int done = 0; done < count; done += Staging.FLOATS) {
      int n = Math.min(Staging.FLOATS, count - done);
      FloatPointer place = staged.getPointer(staging.reserve(n));
      check(cuMemcpyDtoHAsync(place, address + bytes(done), bytes(n), stream));
      staging.drain();
      place.get(target, from + done, n);
    }
  }

  @Override
  public Program graph(List<Launch> launches, List<int[]> parents) {
    driver.enter();
    CUgraph_st graph = new CUgraph_st();
    CUgraphExec_st ready = new CUgraphExec_st();
    check(cuGraphCreate(graph, 0));
    try {
      List<CUgraphNode_st> nodes = new ArrayList<>();
      for (int i = 0; i < launches.size(); i++) {
        nodes.add(node(graph, launches.get(i)));
        for (int parent : parents.get(i)) {
          check(cuGraphAddDependencies(graph, nodes.get(parent), nodes.get(i), null, 1));
        }
      }
      check(cuGraphInstantiate(ready, graph, 0));
    } finally {
      cuGraphDestroy(graph);
    }
    graphs.add(ready);
    return () -> {
      driver.enter();
      check(cuGraphLaunch(ready, stream));
    };
  }

  @Override
  public void close() {
    if (!staged.isNull()) {
      driver.enter();
      staging.drain();
      staged.close();
      graphs.forEach(graph -> check(cuGraphExecDestroy(graph)));
      check(cuStreamDestroy(stream));
    }
  }

  /** The graph keeps a copy of the arguments. */
  private CUgraphNode_st node(CUgraph_st graph, Launch launch) {
    try (Arena arena = Arena.ofConfined();
        var parameters = new CUDA_KERNEL_NODE_PARAMS_v2()) {
      parameters.zero();
      parameters
          .func(driver.functions().get(launch.kernel().ordinal()))
          .gridDimX(launch.across())
          .gridDimY(launch.down())
          .gridDimZ(1)
          .blockDimX(Kernel.THREADS)
          .blockDimY(1)
          .blockDimZ(1)
          .kernelParams(new PointerPointer<>(new Pointer(launch.pack(arena).asByteBuffer())));
      CUgraphNode_st node = new CUgraphNode_st();
      check(cuGraphAddKernelNode(node, graph, null, 0, parameters));
      return node;
    }
  }

  private static long bytes(int floats) {
    return (long) Float.BYTES * floats;
  }
}
