/** Applying gates that were drawn elsewhere to files: for their statistics, or as the truth. */
@NullMarked
package org.residua.app.workflow.gate;

import org.jspecify.annotations.NullMarked;
