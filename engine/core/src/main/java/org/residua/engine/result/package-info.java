/** From called cells and a reviewer's edits to the MRD result and its wording. */
@NullMarked
package org.residua.engine.result;

import org.jspecify.annotations.NullMarked;
