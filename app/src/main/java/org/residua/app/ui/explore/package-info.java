/** The Explore screen: a file's events in K classes. */
@NullMarked
package org.residua.app.ui.explore;

import org.jspecify.annotations.NullMarked;
