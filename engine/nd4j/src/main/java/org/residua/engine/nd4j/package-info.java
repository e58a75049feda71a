/** The ND4J device: each operation as its formula. The other devices are tested against it. */
@NullMarked
package org.residua.engine.nd4j;

import org.jspecify.annotations.NullMarked;
