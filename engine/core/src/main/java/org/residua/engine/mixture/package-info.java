/** Finds compact populations among events, as heavy-tailed components of a mixture. */
@NullMarked
package org.residua.engine.mixture;

import org.jspecify.annotations.NullMarked;
