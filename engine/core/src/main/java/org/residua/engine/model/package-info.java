/** Layers, the HCDVAE, its training loop and its scorer. */
@NullMarked
package org.residua.engine.model;

import org.jspecify.annotations.NullMarked;
