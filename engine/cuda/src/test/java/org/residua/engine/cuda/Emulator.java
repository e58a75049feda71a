package org.residua.engine.cuda;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.residua.engine.compute.Program;

/** A GPU made of the kernels' source, compiled by g++ with emulator.cpp. Skips without g++. */
@SuppressWarnings("restricted")
public record Emulator(Entry entry, long freeBytes) implements Driver {
  private static final Map<Integer, Entry> BUILT = new ConcurrentHashMap<>();

  /** The emulator's one function. */
  public interface Entry {
    void launch(int kernel, int across, int down, MemorySegment arguments);
  }

  static Emulator of(int capability) {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/g++")) && Files.exists(Path.of("/proc")));
    return new Emulator(BUILT.computeIfAbsent(capability, Emulator::build), 1L << 33);
  }

  CudaDevice device() {
    return new CudaDevice(this, 200);
  }

  @Override
  public String card() {
    return "Emulated GPU";
  }

  @Override
  public Stream stream() {
    return new HostStream(entry, Arena.ofShared());
  }

  private static Entry build(int capability) {
    try (InputStream emulator = Emulator.class.getResourceAsStream("emulator.cpp")) {
      Path folder = Files.createTempDirectory("residua-kernels");
      Files.copy(emulator, folder.resolve("emulator.cpp"));
      Files.writeString(folder.resolve("kernels.cu"), Kernel.source());
      String names =
          Arrays.stream(Kernel.values())
              .map(kernel -> "X(" + kernel.function() + ")")
              .collect(Collectors.joining());
      String command =
          "g++ -std=c++17 -O1 -shared -fPIC -Wl,-Bsymbolic -U_FORTIFY_SOURCE -fcf-protection=none"
              + " -o emulator.so emulator.cpp -D__CUDA_ARCH__=%s0 -DKERNELS(X)=%s";
      Process compiler =
          new ProcessBuilder(command.formatted(capability, names).split(" "))
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .start();
      assertThat(new String(compiler.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
          .isEmpty();
      MemorySegment function =
          SymbolLookup.libraryLookup(folder.resolve("emulator.so"), Arena.global())
              .findOrThrow("launch");
      for (String file : List.of("emulator.cpp", "kernels.cu", "emulator.so", "")) {
        Files.delete(folder.resolve(file));
      }
      MethodHandle handle =
          Linker.nativeLinker()
              .downcallHandle(
                  function, FunctionDescriptor.ofVoid(JAVA_INT, JAVA_INT, JAVA_INT, ADDRESS));
      return MethodHandleProxies.asInterfaceInstance(Entry.class, handle);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private record HostStream(Entry entry, Arena arena) implements Stream {
    @Override
    public long allocate(int floats) {
      return arena.allocate(JAVA_FLOAT, floats).address();
    }

    @Override
    public void free(long address) {
      at(address, 1).set(JAVA_FLOAT, 0, Float.NaN);
    }

    @Override
    public void upload(long address, float[] source, int from, int count) {
      MemorySegment.copy(source, from, at(address, count), JAVA_FLOAT, 0, count);
    }

    @Override
    public void download(long address, float[] target, int from, int count) {
      MemorySegment.copy(at(address, count), JAVA_FLOAT, 0, target, from, count);
    }

    /** Runs the last launches as early as the graph allows, which exposes a missing edge. */
    @Override
    public Program graph(List<Launch> launches, List<int[]> parents) {
      Set<Integer> order = new LinkedHashSet<>();
      for (int node = launches.size() - 1; node >= 0; node--) {
        visit(node, parents, order);
      }
      return () -> order.forEach(node -> run(launches.get(node)));
    }

    @Override
    public void close() {
      arena.close();
    }

    private void run(Launch launch) {
      synchronized (entry) {
        entry.launch(launch.kernel().ordinal(), launch.across(), launch.down(), launch.pack(arena));
      }
    }

    private static void visit(int node, List<int[]> parents, Set<Integer> order) {
      if (!order.contains(node)) {
        Arrays.stream(parents.get(node)).forEach(parent -> visit(parent, parents, order));
        order.add(node);
      }
    }

    private static MemorySegment at(long address, int floats) {
      return MemorySegment.ofAddress(address).reinterpret((long) Float.BYTES * floats);
    }
  }
}
