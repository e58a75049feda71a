package org.residua.app.workflow.assay;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.validate.CellTruth;
import org.residua.app.workflow.validate.Expectancy;
import org.residua.engine.result.ResultWording;

/**
 * The cases of a validation, with what is known about them.
 *
 * @param undiluted a dilution series' first level as typed; empty to measure it in the 1:1 sample
 * @param cells the lab's own gates or labels, for every case
 */
public record ValidationPlan(List<Line> lines, String undiluted, Optional<CellTruth> cells) {

  /** A case, and the text that was typed beside it. */
  public record Line(CaseRecord tube, String expected) {
    String name() {
      return tube.acquisition().fileName();
    }

    Expectancy expectancy() {
      return Expectancy.parse(name(), expected);
    }
  }

  /** Refuses what cannot be run, before any file is read. */
  public ValidationPlan {
    lines = List.copyOf(lines);
    if (lines.isEmpty()) {
      throw new Refusal("add the samples to validate on");
    }
    for (Line line : lines) {
      if (line.expectancy() instanceof Expectancy.FromCells && cells.isEmpty()) {
        throw new Refusal(
            line.name() + ": give its expected level (0 for a blank), or choose gates or labels");
      }
      if (line.expectancy() instanceof Expectancy.AsSigned && signedLevel(line.tube()).isEmpty()) {
        throw new Refusal(line.name() + ": it has no signed level of CLL, nor a signed negative");
      }
    }
    if (!undiluted.isBlank()
        && !(Expectancy.parse("The undiluted level", undiluted)
                instanceof Expectancy.Typed(double level)
            && level > 0)) {
      throw new Refusal("the undiluted level is a percentage above 0");
    }
    if (undiluted.isBlank()
        && parts(lines).anyMatch(_ -> true)
        && parts(lines).noneMatch(parts -> parts == 1)) {
      throw new Refusal("give the undiluted level, or add the undiluted sample as 1:1");
    }
  }

  static OptionalDouble signedLevel(CaseRecord tube) {
    return tube.result().stream()
        .filter(
            result ->
                tube.state() == CaseState.SIGNED
                    && (result.category().detected() || result.cllBelowLimit()))
        .mapToDouble(result -> result.category().detected() ? result.percent() : 0)
        .findAny();
  }

  /** The sample in which a dilution series' first level must be measured, if there is one. */
  Optional<Line> toMeasure() {
    return lines.stream()
        .filter(line -> undiluted.isBlank() && line.expectancy().equals(new Expectancy.Diluted(1)))
        .findFirst();
  }

  /** Where the truth came from, for the report. */
  String source(double first) {
    return Stream.concat(
            lines.stream()
                .map(
                    line ->
                        switch (line.expectancy()) {
                          case Expectancy.Typed _ -> "typed levels";
                          case Expectancy.Diluted _ ->
                              "a dilution series from "
                                  + ResultWording.percent(first)
                                  + toMeasure()
                                      .map(neat -> ", as measured in " + neat.name())
                                      .orElse("");
                          case Expectancy.AsSigned _ -> "signed results";
                          case Expectancy.FromCells _ -> cells.orElseThrow().words();
                        }),
            cells.stream().map(CellTruth::words))
        .distinct()
        .collect(Collectors.joining("; "));
  }

  private static LongStream parts(List<Line> lines) {
    return lines.stream()
        .map(Line::expectancy)
        .filter(Expectancy.Diluted.class::isInstance)
        .mapToLong(each -> ((Expectancy.Diluted) each).parts());
  }
}
