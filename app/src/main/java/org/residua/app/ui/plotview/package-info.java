/** Plots on the screen, with selection, zoom, copy and save. */
@NullMarked
package org.residua.app.ui.plotview;

import org.jspecify.annotations.NullMarked;
