/** What every screen stands on: navigation, background tasks, dialogs, notices and themes. */
@NullMarked
package org.residua.app.ui.shell;

import org.jspecify.annotations.NullMarked;
