/**
 * Float columns: picking their rows, and their means, covariances, eigenvectors and projections.
 */
@NullMarked
package org.residua.engine.linear;

import org.jspecify.annotations.NullMarked;
