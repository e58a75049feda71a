/** Opening, inspecting, merging and exporting files of events. */
@NullMarked
package org.residua.app.workflow.files;

import org.jspecify.annotations.NullMarked;
