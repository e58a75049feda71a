/** The paper's experiment: every method on one labelled file, and the HCDVAE with K classes. */
@NullMarked
package org.residua.engine.compare;

import org.jspecify.annotations.NullMarked;
