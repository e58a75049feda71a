/** The Methods screen: the paper's methods beside Residua's, on a labelled file. */
@NullMarked
package org.residua.app.ui.methods;

import org.jspecify.annotations.NullMarked;
