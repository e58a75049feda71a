/** One rasteriser and one set of axes, for the screen, PNG files and the PDF report. */
@NullMarked
package org.residua.app.plot;

import org.jspecify.annotations.NullMarked;
