/** Compensation, and the scales that put values on an axis. */
@NullMarked
package org.residua.engine.scale;

import org.jspecify.annotations.NullMarked;
