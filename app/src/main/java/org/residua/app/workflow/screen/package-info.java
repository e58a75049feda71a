/** Training and screening of plain files, which needs no lab and no account. */
@NullMarked
package org.residua.app.workflow.screen;

import org.jspecify.annotations.NullMarked;
