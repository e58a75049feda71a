/** The linear contrastive latent variable model, and the EM that fits each of its variants. */
@NullMarked
package org.residua.engine.contrast.latent;

import org.jspecify.annotations.NullMarked;
