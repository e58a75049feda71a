/** Counts, percentages and intensities of any set of populations. */
@NullMarked
package org.residua.engine.statistics;

import org.jspecify.annotations.NullMarked;
