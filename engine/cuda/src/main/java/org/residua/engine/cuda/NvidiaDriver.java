package org.residua.engine.cuda;

import static org.bytedeco.cuda.global.cudart.CUDA_ERROR_NO_DEVICE;
import static org.bytedeco.cuda.global.cudart.CUDA_SUCCESS;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
import static org.bytedeco.cuda.global.cudart.cuCtxSetCurrent;
import static org.bytedeco.cuda.global.cudart.cuDeviceGet;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetAttribute;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetName;
import static org.bytedeco.cuda.global.cudart.cuDevicePrimaryCtxRetain;
import static org.bytedeco.cuda.global.cudart.cuGetErrorString;
import static org.bytedeco.cuda.global.cudart.cuInit;
import static org.bytedeco.cuda.global.cudart.cuMemGetInfo;
import static org.bytedeco.cuda.global.cudart.cuModuleGetFunction;
import static org.bytedeco.cuda.global.cudart.cuModuleLoadData;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.cuda.cudart.CUctx_st;
import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.cuda.cudart.CUmod_st;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.residua.engine.compute.DeviceException;

/** The first card, through CUDA's driver API. Its context lasts as long as the process. */
record NvidiaDriver(String card, CUctx_st context, List<CUfunc_st> functions) implements Driver {
  private static final int OLDEST_CAPABILITY = 75;

  static NvidiaDriver open() {
    int status = cuInit(0);
    if (status == CUDA_ERROR_NO_DEVICE) {
      throw new DeviceException("No NVIDIA GPU is present");
    }
    check(status);
    int[] device = new int[1];
    check(cuDeviceGet(device, 0));
    int major = attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device[0]);
    int minor = attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device[0]);
    String card = name(device[0]) + " (compute capability " + major + "." + minor + ")";
    if (10 * major + minor < OLDEST_CAPABILITY) {
      throw new DeviceException(card + " is too old: 7.5 is needed");
    }
    byte[] image = Nvrtc.kernels(10 * major + minor);
    CUctx_st context = new CUctx_st();
    check(cuDevicePrimaryCtxRetain(context, device[0]));
    check(cuCtxSetCurrent(context));
    CUmod_st module = new CUmod_st();
    try (BytePointer bytes = new BytePointer(image)) {
      check(cuModuleLoadData(module, bytes));
    }
    List<CUfunc_st> functions = new ArrayList<>();
    for (Kernel kernel : Kernel.values()) {
      functions.add(new CUfunc_st());
      check(cuModuleGetFunction(functions.getLast(), module, kernel.function()));
    }
    return new NvidiaDriver(card, context, functions);
  }

  static void check(int status) {
    if (status != CUDA_SUCCESS) {
      BytePointer text = new BytePointer();
      cuGetErrorString(status, text);
      throw new DeviceException(
          "The GPU failed: " + (text.isNull() ? "CUDA error " + status : text.getString()));
    }
  }

  /** Makes the card this thread's. Lanes move between threads, so every call begins with it. */
  void enter() {
    check(cuCtxSetCurrent(context));
  }

  @Override
  public long freeBytes() {
    enter();
    try (SizeTPointer free = new SizeTPointer(1);
        SizeTPointer total = new SizeTPointer(1)) {
      check(cuMemGetInfo(free, total));
      return free.get();
    }
  }

  @Override
  public Stream stream() {
    return new NvidiaStream(this);
  }

  private static int attribute(int which, int device) {
    int[] value = new int[1];
    check(cuDeviceGetAttribute(value, which, device));
    return value[0];
  }

  private static String name(int device) {
    try (BytePointer name = new BytePointer(256)) {
      check(cuDeviceGetName(name, 256, device));
      return name.limit(0).getString();
    }
  }
}
