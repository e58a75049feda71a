/**
 * Clustering: X-shift, flowMeans and Ward, which the HCDVAE's paper compares with, and their parts.
 */
@NullMarked
package org.residua.engine.baseline;

import org.jspecify.annotations.NullMarked;
