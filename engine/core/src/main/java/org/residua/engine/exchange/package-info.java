/** Gates to and from other programs: Gating-ML 2.0, FlowJo workspaces and FACSDiva experiments. */
@NullMarked
package org.residua.engine.exchange;

import org.jspecify.annotations.NullMarked;
