/** The command line: options in, a workflow called, plain lines out. */
@NullMarked
package org.residua.app.cli;

import org.jspecify.annotations.NullMarked;
