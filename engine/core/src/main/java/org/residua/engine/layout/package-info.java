/** An assay's template: gates, plots and statistics, by names that hold from tube to tube. */
@NullMarked
package org.residua.engine.layout;

import org.jspecify.annotations.NullMarked;
