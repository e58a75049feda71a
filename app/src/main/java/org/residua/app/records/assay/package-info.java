/** What a lab keeps for each assay and cytometer: models, templates, channel maps and matrices. */
@NullMarked
package org.residua.app.records.assay;

import org.jspecify.annotations.NullMarked;
