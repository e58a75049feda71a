/** Logging in, the idle lock, and user accounts. */
@NullMarked
package org.residua.app.ui.account;

import org.jspecify.annotations.NullMarked;
