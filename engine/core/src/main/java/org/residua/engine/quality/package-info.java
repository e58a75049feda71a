/** Quality control of staining: each marker on the cells that carry it, from run to run. */
@NullMarked
package org.residua.engine.quality;

import org.jspecify.annotations.NullMarked;
