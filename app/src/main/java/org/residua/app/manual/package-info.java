/** The manual that travels with the program: the README and docs, parsed and searchable. */
@NullMarked
package org.residua.app.manual;

import org.jspecify.annotations.NullMarked;
