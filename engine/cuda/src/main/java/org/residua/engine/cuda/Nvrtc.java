package org.residua.engine.cuda;

import static org.bytedeco.cuda.global.nvrtc.NVRTC_ERROR_INVALID_OPTION;
import static org.bytedeco.cuda.global.nvrtc.NVRTC_SUCCESS;
import static org.bytedeco.cuda.global.nvrtc.nvrtcCompileProgram;
import static org.bytedeco.cuda.global.nvrtc.nvrtcCreateProgram;
import static org.bytedeco.cuda.global.nvrtc.nvrtcDestroyProgram;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetCUBIN;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetCUBINSize;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetErrorString;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetPTX;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetPTXSize;
import static org.bytedeco.cuda.global.nvrtc.nvrtcVersion;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.bytedeco.cuda.nvrtc._nvrtcProgram;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.javacpp.SizeTPointer;
import org.residua.engine.compute.DeviceException;

/** Compiles the kernels for the card that is present, once for each user. */
final class Nvrtc {
  private static final String STANDARD = "--std=c++17";

  private Nvrtc() {}

  /** Machine code or, for a card newer than the compiler, PTX for the driver to finish. */
  static byte[] kernels(int capability) {
    int[] major = new int[1];
    int[] minor = new int[1];
    check(nvrtcVersion(major, minor));
    String key = List.of(major[0], minor[0], capability, STANDARD) + Kernel.source();
    try {
      // The bindings have unpacked themselves there, so it is this user's and can be written.
      Path folder = Loader.getCacheDir().toPath().resolve("residua-kernels");
      return new KernelCache(folder).image(key, () -> compile(capability));
    } catch (IOException e) {
      return compile(capability);
    }
  }

  private static byte[] compile(int capability) {
    try (PointerScope _ = new PointerScope()) {
      var program = new _nvrtcProgram();
      PointerPointer<?> none = new PointerPointer<>();
      var name = new BytePointer("residua.cu");
      check(nvrtcCreateProgram(program, new BytePointer(Kernel.source()), name, 0, none, none));
      try {
        return image(program, capability);
      } finally {
        nvrtcDestroyProgram(program);
      }
    }
  }

  private static byte[] image(_nvrtcProgram program, int capability) {
    int status = compile(program, "sm_" + capability);
    boolean unknownCard = status == NVRTC_ERROR_INVALID_OPTION;
    check(unknownCard ? compile(program, "compute_90") : status);
    SizeTPointer size = new SizeTPointer(1);
    check(unknownCard ? nvrtcGetPTXSize(program, size) : nvrtcGetCUBINSize(program, size));
    byte[] image = new byte[(int) size.get()];
    check(unknownCard ? nvrtcGetPTX(program, image) : nvrtcGetCUBIN(program, image));
    return image;
  }

  private static int compile(_nvrtcProgram program, String architecture) {
    return nvrtcCompileProgram(
        program, 2, new PointerPointer<>(STANDARD, "--gpu-architecture=" + architecture));
  }

  private static void check(int status) {
    if (status != NVRTC_SUCCESS) {
      throw new DeviceException(
          "The GPU's kernels did not compile: " + nvrtcGetErrorString(status).getString());
    }
  }
}
