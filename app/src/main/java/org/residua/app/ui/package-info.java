/** The desktop window: starts JavaFX and puts the screens together. */
@NullMarked
package org.residua.app.ui;

import org.jspecify.annotations.NullMarked;
