/** Simulated cytometer tubes whose every event is known, for the demo and for tests. */
@NullMarked
package org.residua.engine.simulate;

import org.jspecify.annotations.NullMarked;
