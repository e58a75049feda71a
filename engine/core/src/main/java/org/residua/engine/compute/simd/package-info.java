/** The CPU device: Vector API kernels on all cores, with the same bits on any machine. */
@NullMarked
package org.residua.engine.compute.simd;

import org.jspecify.annotations.NullMarked;
