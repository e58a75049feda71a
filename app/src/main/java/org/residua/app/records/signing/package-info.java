/** A specimen's interpretation, its signed versions, and the messages that a chart is owed. */
@NullMarked
package org.residua.app.records.signing;

import org.jspecify.annotations.NullMarked;
