/** Times the code that training and screening run, on simulated files. */
@NullMarked
package org.residua.app.workflow.bench;

import org.jspecify.annotations.NullMarked;
