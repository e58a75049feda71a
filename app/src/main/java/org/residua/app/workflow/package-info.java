/** What a lab does, written once for both the window and the command line. */
@NullMarked
package org.residua.app.workflow;

import org.jspecify.annotations.NullMarked;
