/** The Case screen: the result, the dots behind it, and their correction. */
@NullMarked
package org.residua.app.ui.review;

import org.jspecify.annotations.NullMarked;
