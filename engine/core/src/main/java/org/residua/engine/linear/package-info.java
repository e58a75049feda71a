/** Means, covariances, eigenvectors and projections of float columns. */
@NullMarked
package org.residua.engine.linear;

import org.jspecify.annotations.NullMarked;
