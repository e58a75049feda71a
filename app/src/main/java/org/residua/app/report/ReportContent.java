package org.residua.app.report;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Trend;
import org.residua.app.records.Acquisition;
import org.residua.app.records.Field;
import org.residua.app.records.Identity;
import org.residua.app.records.SourceFile;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.MrdResult;

/**
 * Everything that an MRD report prints.
 *
 * @param earlier the patient's earlier results, oldest first
 * @param views the latent and contrast plots, where there is a model to give them
 * @param warnings what is wrong with the filing of an unsigned case
 */
public record ReportContent(
    Letterhead letterhead,
    Identity identity,
    Analysis analysis,
    Origin origin,
    List<Earlier> earlier,
    List<Plot> views,
    List<String> warnings,
    Standing standing) {

  /**
   * What the result was made from.
   *
   * @param date the day on which the trend shows it
   * @param model facts about the model, each a label and its value
   */
  public record Origin(
      List<SourceFile> sources, Acquisition run, LocalDate date, List<List<String>> model) {}

  /** An earlier result: its point on the trend, its level in words, and where it came from. */
  public record Earlier(Trend.Point point, String level, String source) {}

  /** Who put their name to the report, when, and what they meant by it. */
  public record Signature(String meaning, String name, Instant time) {}

  /**
   * How far the report has come.
   *
   * @param version the version that is or would be signed, or 0 if signing is not at hand
   * @param amendment why an earlier version is replaced, or empty
   */
  public record Standing(
      int version, boolean signed, String amendment, String comment, List<Signature> signatures) {
    public static final Standing PRELIMINARY = new Standing(0, false, "", "", List.of());

    String title() {
      return switch (signed ? version : 0) {
        case 0 -> "Preliminary";
        case 1 -> "Final, version 1";
        default -> "Amended, version " + version;
      };
    }
  }

  MrdResult result() {
    return analysis.result();
  }

  /** The identifiers at the foot of every page. */
  String subject() {
    String who =
        Stream.of(Field.PATIENT_ID, Field.ACCESSION, Field.BORN, Field.PATIENT_NAME)
            .filter(identity::has)
            .map(
                each -> (each == Field.PATIENT_NAME ? "" : each.label() + " ") + identity.get(each))
            .collect(Collectors.joining("  ·  "));
    return (origin.run().simulated() ? "SIMULATED  ·  " : "")
        + (who.isEmpty() ? "File " + origin.run().fileName() : who);
  }
}
