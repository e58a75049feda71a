package org.residua.app.records.filing;

import java.time.LocalDate;
import org.residua.app.records.identity.Specimen;

/**
 * Another lab's result, typed in for a patient's trend.
 *
 * @param percent the level if detected, and otherwise that assay's limit of detection
 * @param origin the lab or method
 */
public record ExternalResult(
    long id,
    LocalDate collected,
    Specimen specimen,
    boolean detected,
    double percent,
    String origin) {}
