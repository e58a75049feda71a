/** The dialogs about a file: how to read it, what its channels are, and how to export it. */
@NullMarked
package org.residua.app.ui.files;

import org.jspecify.annotations.NullMarked;
