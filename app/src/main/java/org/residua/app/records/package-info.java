/** The lab's store: patients, cases, users and the audit trail, on SQLite or PostgreSQL. */
@NullMarked
package org.residua.app.records;

import org.jspecify.annotations.NullMarked;
