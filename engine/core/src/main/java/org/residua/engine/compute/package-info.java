/** The operations that networks are written in, and the devices that run them. */
@NullMarked
package org.residua.engine.compute;

import org.jspecify.annotations.NullMarked;
