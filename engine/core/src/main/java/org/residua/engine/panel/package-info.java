/** Which channel is which scatter or marker, however a lab spells them. */
@NullMarked
package org.residua.engine.panel;

import org.jspecify.annotations.NullMarked;
