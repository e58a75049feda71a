/** What the Contrast, Methods and Explore screens share: a file, a form and one long job. */
@NullMarked
package org.residua.app.ui.study;

import org.jspecify.annotations.NullMarked;
