/** The lab's folder, database and files, and the one transaction in which anything changes. */
@NullMarked
package org.residua.app.records.storage;

import org.jspecify.annotations.NullMarked;
