package org.residua.app.records.ledger;

import org.residua.engine.quality.Staining;

/**
 * A control run or a patient's tube, with the staining of its normal cells.
 *
 * @param accepted who accepted it though it failed, and why; or empty
 */
public record StainedRun(CaseRecord tube, RunOrder order, Staining staining, String accepted) {}
