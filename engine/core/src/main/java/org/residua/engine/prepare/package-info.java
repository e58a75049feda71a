/** From a file's events to a compensated, gated sample with its quality flags. */
@NullMarked
package org.residua.engine.prepare;

import org.jspecify.annotations.NullMarked;
