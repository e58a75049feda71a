/** Accounts, their roles and sessions, and the settings that administrators choose. */
@NullMarked
package org.residua.app.records.staff;

import org.jspecify.annotations.NullMarked;
