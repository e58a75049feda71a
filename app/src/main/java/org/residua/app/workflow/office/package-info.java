/** The lab's paperwork, which needs no events: accounts, finding and moving cases, and upkeep. */
@NullMarked
package org.residua.app.workflow.office;

import org.jspecify.annotations.NullMarked;
