package org.residua.app.report;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.signing.Narrative;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.engine.result.MrdResult;

/**
 * Everything that a specimen's report prints.
 *
 * @param views the latent and contrast plots, where there is a model to give them
 * @param warnings what is wrong with the filing of an unsigned specimen
 */
public record ReportContent(
    Letterhead letterhead,
    Subject subject,
    Narrative words,
    ReportTemplate template,
    List<ModelViews.View> views,
    List<String> warnings,
    Standing standing) {

  /**
   * The specimen, from which the words are drafted.
   *
   * @param date the day on which the trend shows it
   * @param tubes that of the level first
   * @param earlier the patient's earlier results, oldest first
   * @param disagreements between the tubes, in sentences
   */
  public record Subject(
      Identity identity,
      LocalDate date,
      List<ReportTube> tubes,
      List<TrendRow> earlier,
      List<String> disagreements) {

    ReportTube level() {
      return tubes.getFirst();
    }

    /** Words about one tube, which name it if there are others. */
    String about(ReportTube tube, String words) {
      return tubes.size() == 1 ? words : tube.name() + ": " + words;
    }
  }

  /** Who put their name to the report, when, and what they meant by it. */
  public record Signature(String meaning, String name, Instant time) {}

  /**
   * How far the report has come.
   *
   * @param version the version that is or would be signed, or 0 if signing is not at hand
   * @param amendment why an earlier version is replaced, or empty
   * @param superseded the words of that version which have changed, each after its label
   */
  public record Standing(
      int version,
      boolean signed,
      String amendment,
      List<List<String>> superseded,
      List<Signature> signatures) {

    public static final Standing PRELIMINARY = new Standing(0, false, "", List.of(), List.of());

    String title() {
      return switch (signed ? version : 0) {
        case 0 -> "Preliminary";
        case 1 -> "Final, version 1";
        default -> "Amended, version " + version;
      };
    }
  }

  Identity identity() {
    return subject.identity();
  }

  List<ReportTube> tubes() {
    return subject.tubes();
  }

  MrdResult result() {
    return subject.level().result();
  }

  boolean simulated() {
    return tubes().stream().anyMatch(tube -> tube.run().simulated());
  }

  /** The identifiers at the foot of every page. */
  String footer() {
    String who =
        Stream.of(Field.PATIENT_ID, Field.ACCESSION, Field.BORN, Field.PATIENT_NAME)
            .filter(identity()::has)
            .map(
                each ->
                    (each == Field.PATIENT_NAME ? "" : each.label() + " ") + identity().get(each))
            .collect(Collectors.joining(" · "));
    return (simulated() ? "SIMULATED · " : "")
        + (who.isEmpty() ? "File " + subject.level().run().fileName() : who);
  }
}
