/** Builds an assay model from control and known-CLL files, without cell labels. */
@NullMarked
package org.residua.engine.train;

import org.jspecify.annotations.NullMarked;
