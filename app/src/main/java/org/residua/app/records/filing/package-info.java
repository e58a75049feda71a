/** Puts files and outside results under the right patient, and corrects that. */
@NullMarked
package org.residua.app.records.filing;

import org.jspecify.annotations.NullMarked;
