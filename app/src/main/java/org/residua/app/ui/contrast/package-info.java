/** The Contrast screen: what a target has that a background lacks. */
@NullMarked
package org.residua.app.ui.contrast;

import org.jspecify.annotations.NullMarked;
