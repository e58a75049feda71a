/** The Worklist screen: files come in, and cases wait their turn. */
@NullMarked
package org.residua.app.ui.worklist;

import org.jspecify.annotations.NullMarked;
