/**
 * Each case as it stands, with what every change keeps up: its history, its mismatches, its day's
 * control runs and its place in the worklist.
 */
@NullMarked
package org.residua.app.records.ledger;

import org.jspecify.annotations.NullMarked;
