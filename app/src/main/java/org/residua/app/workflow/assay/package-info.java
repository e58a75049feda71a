/** An assay's life in a lab: set-up from cases, its check, validation, and training again. */
@NullMarked
package org.residua.app.workflow.assay;

import org.jspecify.annotations.NullMarked;
