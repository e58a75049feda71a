/** Small controls and layouts that give every screen the same look. */
@NullMarked
package org.residua.app.ui.widget;

import org.jspecify.annotations.NullMarked;
