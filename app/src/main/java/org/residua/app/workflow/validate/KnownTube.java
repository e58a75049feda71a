package org.residua.app.workflow.validate;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.residua.fcs.EventTable;

/**
 * A tube to validate on, with its expected percentage, the truth about its cells, or both.
 *
 * @param file what messages call it
 */
public record KnownTube(
    Path file, Supplier<EventTable> events, OptionalDouble expected, Optional<CellTruth> cells) {}
