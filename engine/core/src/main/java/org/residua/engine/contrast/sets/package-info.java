/**
 * From samples and tables to a contrast: which rows and columns go in, and how much each counts.
 */
@NullMarked
package org.residua.engine.contrast.sets;

import org.jspecify.annotations.NullMarked;
