/** The GPU device: fused kernels, with a whole step replayed as one CUDA graph. */
@NullMarked
package org.residua.engine.cuda;

import org.jspecify.annotations.NullMarked;
