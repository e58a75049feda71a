/**
 * The lab's store: it opens the rooms below, on SQLite or PostgreSQL, and leads a case through its
 * life.
 */
@NullMarked
package org.residua.app.records;

import org.jspecify.annotations.NullMarked;
