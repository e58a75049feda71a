package org.residua.engine.cuda;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.LayerOp;

/** The kernels in this package's .cu files, and the constants that both languages need. */
enum Kernel {
  LINEAR,
  LINEAR_WIDE,
  NORMALIZED,
  NORMALIZE,
  NORMALIZED_GRADIENT,
  NORMALIZE_GRADIENT,
  INPUT_GRADIENT,
  WEIGHT_GRADIENT,
  SAMPLE,
  SAMPLE_GRADIENT,
  LIKELIHOOD,
  CONCRETE,
  CONCRETE_GRADIENT,
  NOISE,
  DRAW,
  ADD,
  SUM,
  ADAM;

  static final int THREADS = 256;
  static final int WARPS = THREADS / 32;
  static final int TILE_WIDTH = 128;
  static final int NARROW_HEIGHT = 16;
  static final int WIDE_HEIGHT = 128;
  static final int DENSITY_ROWS = 8;

  String function() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** All kernels as one translation unit, which needs no header. */
  static String source() {
    StringBuilder source = new StringBuilder();
    define(source, "int THREADS", THREADS);
    define(source, "int TILE_WIDTH", TILE_WIDTH);
    define(source, "int NARROW_HEIGHT", NARROW_HEIGHT);
    define(source, "int WIDE_HEIGHT", WIDE_HEIGHT);
    define(source, "int DENSITY_ROWS", DENSITY_ROWS);
    define(source, "float EPSILON", LayerOp.EPSILON);
    define(source, "float MOMENTUM", LayerOp.MOMENTUM);
    define(source, "float VARIANCE_FLOOR", LatentOp.VARIANCE_FLOOR);
    define(source, "float FIRST_DECAY", BatchOp.Adam.FIRST_DECAY);
    define(source, "float SECOND_DECAY", BatchOp.Adam.SECOND_DECAY);
    define(source, "unsigned MIX_1", Integer.toUnsignedLong(CounterNoise.MIX_1));
    define(source, "unsigned MIX_2", Integer.toUnsignedLong(CounterNoise.MIX_2));
    for (String file : List.of("common", "product", "layers", "latent", "batch")) {
      try (InputStream in =
          Objects.requireNonNull(Kernel.class.getResourceAsStream(file + ".cu"))) {
        source.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return source.toString();
  }

  private static void define(StringBuilder source, String declaration, Number value) {
    source.append("constexpr ").append(declaration).append(" = ").append(value).append(";\n");
  }
}
