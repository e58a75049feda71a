/** Which plots a case is shown in, by names that hold from tube to tube. */
@NullMarked
package org.residua.engine.layout;

import org.jspecify.annotations.NullMarked;
