/** How well calls, clusters and measurements agree with the truth. */
@NullMarked
package org.residua.engine.metric;

import org.jspecify.annotations.NullMarked;
