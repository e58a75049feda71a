/** FCS, LMD and delimited text, in and out; start at {@link org.residua.fcs.EventFiles}. */
@NullMarked
package org.residua.fcs;

import org.jspecify.annotations.NullMarked;
