package org.residua.fcs;

/**
 * One dataset of one file that a table's events came from.
 *
 * @param sha256 of the whole file in lower-case hex, or empty for a table made in memory
 * @param dataset counted from 0
 * @param events how many the dataset holds, whether or not the table has kept them all
 */
public record Source(String fileName, String sha256, int dataset, int events) {
  /** An event's identity, which survives merging and gating; rows count from 0. */
  public record Row(Source source, int row) {}
}
