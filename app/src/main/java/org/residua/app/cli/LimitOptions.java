package org.residua.app.cli;

import org.residua.engine.result.Limits;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The limits of detection and quantification, for commands that work outside a lab. */
final class LimitOptions {
  @Option(
      names = "--lod-cells",
      paramLabel = "N",
      description = "The fewest cells to detect. Default: 20.")
  private int lodCells = Limits.DEFAULT.lodCells();

  @Option(
      names = "--lloq-cells",
      paramLabel = "N",
      description = "The fewest to quantify. Default: 50.")
  private int lloqCells = Limits.DEFAULT.lloqCells();

  @Option(
      names = "--validated-limit",
      paramLabel = "PERCENT",
      description = "The lowest LOD to print. Default: 0.001.")
  private double validatedLimit = Limits.DEFAULT.validatedLodPercent();

  /** Makes impossible limits a wrong call. */
  Limits limits(CommandSpec command) {
    return WrongCall.unless(command, () -> new Limits(lodCells, lloqCells, validatedLimit));
  }
}
