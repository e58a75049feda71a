/** An assay's measure of itself: the rates that its virtual tubes give, with honest intervals. */
@NullMarked
package org.residua.engine.check;

import org.jspecify.annotations.NullMarked;
