package org.residua.app.records;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What the first file of a case says about its run.
 *
 * @param panel a key of its channels and their labels, which must be equal for files to be pooled
 */
public record Acquisition(
    String fileName,
    String panel,
    String cytometer,
    @Nullable LocalDateTime time,
    boolean simulated) {}
