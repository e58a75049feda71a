/** What an assay knows of its panel and controls, and the model file that holds it. */
@NullMarked
package org.residua.engine.assay;

import org.jspecify.annotations.NullMarked;
