/** A lab's validation of a model: its results on samples whose answer is known. */
@NullMarked
package org.residua.engine.validate;

import org.jspecify.annotations.NullMarked;
