/** The entry point, which joins the command line to the window. */
@NullMarked
package org.residua.app;

import org.jspecify.annotations.NullMarked;
