/** The open lab, the person at work in it and the open case, which all screens share. */
@NullMarked
package org.residua.app.ui.lab;

import org.jspecify.annotations.NullMarked;
