/** Progress, cancellation and parallel chunks for long work. */
@NullMarked
package org.residua.engine.work;

import org.jspecify.annotations.NullMarked;
