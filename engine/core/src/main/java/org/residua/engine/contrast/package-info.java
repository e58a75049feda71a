/** What a target has that a background lacks: PCA, contrastive PCA and the cLVM family. */
@NullMarked
package org.residua.engine.contrast;

import org.jspecify.annotations.NullMarked;
