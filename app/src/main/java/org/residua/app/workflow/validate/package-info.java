/** Validating a model on a sheet of samples whose answer is known. */
@NullMarked
package org.residua.app.workflow.validate;

import org.jspecify.annotations.NullMarked;
