/** The contrastive variational autoencoder, on any compute device. */
@NullMarked
package org.residua.engine.contrast.neural;

import org.jspecify.annotations.NullMarked;
