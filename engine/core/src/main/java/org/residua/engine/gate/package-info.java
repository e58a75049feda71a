/** Gates as shapes on named channels, their hierarchy, and the events that they hold. */
@NullMarked
package org.residua.engine.gate;

import org.jspecify.annotations.NullMarked;
