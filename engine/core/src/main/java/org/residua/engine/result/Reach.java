package org.residua.engine.result;

import org.jspecify.annotations.Nullable;
import org.residua.engine.screen.LimitCheck;

/**
 * What qualifies the search's word that it found no CLL.
 *
 * @param limitCheck absent if none was made
 * @param withoutLightChains whether the panel lacks kappa or lambda
 * @param fewMarkers whether it has fewer than the six markers that uMRD5 takes
 */
public record Reach(
    @Nullable LimitCheck limitCheck, boolean withoutLightChains, boolean fewMarkers) {
  /** For bare counts, and for results that were stored without any of this. */
  public static final Reach UNQUALIFIED = new Reach(null, false, false);
}
