/** Comparing methods on a labelled file, and exploring a file with K classes. */
@NullMarked
package org.residua.app.workflow.compare;

import org.jspecify.annotations.NullMarked;
