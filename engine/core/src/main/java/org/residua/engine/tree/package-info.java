/** A tube's one tree of named populations, and their phenotypes in words. */
@NullMarked
package org.residua.engine.tree;

import org.jspecify.annotations.NullMarked;
