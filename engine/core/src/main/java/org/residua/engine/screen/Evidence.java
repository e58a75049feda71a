package org.residua.engine.screen;

/**
 * A population as it was found.
 *
 * @param profile its centre on every axis
 * @param share its cells as a share of all events
 * @param compact whether it has the shape of one kind of cell
 * @param score the scorer's opinion of its centre
 * @param cellScore the mean score of its cells
 * @param restricted whether its cells share one light chain
 */
record Evidence(
    double[] profile,
    double cells,
    double share,
    boolean compact,
    double score,
    double cellScore,
    boolean restricted) {
  /** A group whose cells score far below its centre is a slice of something else. */
  boolean population() {
    return compact && cellScore > score - 0.6;
  }

  /** Whether the scorer sees next to nothing of CLL in it. */
  boolean unlikeCll() {
    return score <= 0.2;
  }

  Evidence withProfile(double[] other) {
    return new Evidence(other, cells, share, compact, score, cellScore, restricted);
  }
}
