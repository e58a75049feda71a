/** Finds out whose sample a file is, from a sample sheet, its name and its keywords. */
@NullMarked
package org.residua.app.workflow.intake;

import org.jspecify.annotations.NullMarked;
