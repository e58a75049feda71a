/** Names populations from a table of phenotypes, a lab's controls and a patient's own clone. */
@NullMarked
package org.residua.engine.phenotype;

import org.jspecify.annotations.NullMarked;
