/** Working out a spillover matrix from single-stain controls. */
@NullMarked
package org.residua.engine.spillover;

import org.jspecify.annotations.NullMarked;
