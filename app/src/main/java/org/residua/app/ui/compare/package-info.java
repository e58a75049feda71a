/** The Compare screen: samples side by side, a patient's trend, and the cohort. */
@NullMarked
package org.residua.app.ui.compare;

import org.jspecify.annotations.NullMarked;
