/** The Lab screen: users, settings, the audit trail and backups. */
@NullMarked
package org.residua.app.ui.admin;

import org.jspecify.annotations.NullMarked;
