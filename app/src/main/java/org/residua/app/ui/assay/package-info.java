/** The Assays screen: setting up, checking and approving models, and the control runs. */
@NullMarked
package org.residua.app.ui.assay;

import org.jspecify.annotations.NullMarked;
