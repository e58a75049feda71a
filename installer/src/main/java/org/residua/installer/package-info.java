/** Builds the self-contained application and its installers with jlink and jpackage. */
@NullMarked
package org.residua.installer;

import org.jspecify.annotations.NullMarked;
