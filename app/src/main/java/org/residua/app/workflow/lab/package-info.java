/** A lab's day over its store: import, screen, correct, sign and export. */
@NullMarked
package org.residua.app.workflow.lab;

import org.jspecify.annotations.NullMarked;
