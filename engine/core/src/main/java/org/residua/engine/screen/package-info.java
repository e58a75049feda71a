/** The search of one sample for CLL and other abnormal B cells. */
@NullMarked
package org.residua.engine.screen;

import org.jspecify.annotations.NullMarked;
