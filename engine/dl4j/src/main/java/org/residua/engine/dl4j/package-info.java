/** The paper's two supervised baselines, on DeepLearning4J. */
@NullMarked
package org.residua.engine.dl4j;

import org.jspecify.annotations.NullMarked;
