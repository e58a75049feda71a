/** Checks, backs up, restores, moves and upgrades a whole lab. */
@NullMarked
package org.residua.app.records.upkeep;

import org.jspecify.annotations.NullMarked;
