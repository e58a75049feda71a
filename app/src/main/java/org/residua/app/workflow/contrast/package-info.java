/** From files and cases to a contrast, for the window, the command line and the report. */
@NullMarked
package org.residua.app.workflow.contrast;

import org.jspecify.annotations.NullMarked;
