/** A simulated lab, to try the product without any patient's data. */
@NullMarked
package org.residua.app.workflow.demo;

import org.jspecify.annotations.NullMarked;
