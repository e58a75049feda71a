/**
 * The one rule for every file that Residua writes for a user: what it may replace, and who may read
 * it.
 */
@NullMarked
package org.residua.app.output;

import org.jspecify.annotations.NullMarked;
