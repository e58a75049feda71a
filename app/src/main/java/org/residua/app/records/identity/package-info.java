/** Whose sample this is: the facts, who claimed them, and the doubts that they raise. */
@NullMarked
package org.residua.app.records.identity;

import org.jspecify.annotations.NullMarked;
