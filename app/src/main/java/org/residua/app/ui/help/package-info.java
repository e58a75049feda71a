/** Shows the manual's pages, with their contents and a search. */
@NullMarked
package org.residua.app.ui.help;

import org.jspecify.annotations.NullMarked;
