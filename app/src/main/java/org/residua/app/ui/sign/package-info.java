/** The Sign screen: the exact report, and its signature. */
@NullMarked
package org.residua.app.ui.sign;

import org.jspecify.annotations.NullMarked;
