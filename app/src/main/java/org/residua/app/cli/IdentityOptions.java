package org.residua.app.cli;

import java.util.EnumMap;
import java.util.Map;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.Spellings;
import picocli.CommandLine.Option;

/** Whose sample it is, typed on the command line. */
final class IdentityOptions {
  private final Map<Field, String> typed = new EnumMap<>(Field.class);

  @Option(order = 1, names = "--patient", paramLabel = "ID", description = "The patient's ID.")
  void patient(String text) {
    typed.put(Field.PATIENT_ID, text);
  }

  @Option(
      order = 2,
      names = "--name",
      paramLabel = "NAME",
      description = "Best as \"Family, Given\".")
  void name(String text) {
    typed.put(Field.PATIENT_NAME, text);
  }

  @Option(order = 3, names = "--born", paramLabel = "DATE", description = "The date of birth.")
  void born(String text) {
    typed.put(Field.BORN, text);
  }

  @Option(
      order = 4,
      names = "--accession",
      paramLabel = "ID",
      description = "The sample's accession number.")
  void accession(String text) {
    typed.put(Field.ACCESSION, text);
  }

  @Option(
      order = 5,
      names = "--specimen",
      paramLabel = "TYPE",
      description = "blood, marrow or other.")
  void specimen(String text) {
    typed.put(Field.SPECIMEN, text);
  }

  @Option(
      order = 6,
      names = "--collected",
      paramLabel = "DATE",
      description = "When the sample was taken.")
  void collected(String text) {
    typed.put(Field.COLLECTED, text);
  }

  @Option(
      order = 7,
      names = "--received",
      paramLabel = "DATE",
      description = "When the lab received it.")
  void received(String text) {
    typed.put(Field.RECEIVED, text);
  }

  @Option(
      order = 8,
      names = "--therapy",
      paramLabel = "TEXT",
      description = "The patient's therapy.")
  void therapy(String text) {
    typed.put(Field.THERAPY, text);
  }

  @Option(
      order = 9,
      names = "--time-point",
      paramLabel = "TEXT",
      description = "Such as \"Month 12\".")
  void timePoint(String text) {
    typed.put(Field.TIME_POINT, text);
  }

  @Option(
      order = 10,
      names = "--purpose",
      paramLabel = "KIND",
      description = "follow-up, diagnosis or control.")
  void purpose(String text) {
    typed.put(Field.PURPOSE, text);
  }

  @Option(order = 11, names = "--sex", paramLabel = "TEXT", description = "Such as F or M.")
  void sex(String text) {
    typed.put(Field.SEX, text);
  }

  @Option(
      order = 12,
      names = "--clinician",
      paramLabel = "NAME",
      description = "Who requested the test.")
  void clinician(String text) {
    typed.put(Field.CLINICIAN, text);
  }

  @Option(
      order = 13,
      names = "--white-count",
      paramLabel = "COUNT",
      description = "In 10^9/L, such as 6.2, or as 6200/uL.")
  void whiteCount(String text) {
    typed.put(Field.WHITE_COUNT, text);
  }

  /** The given facts with the typed ones in their place. An empty value clears a fact. */
  Identity over(Identity known, Dates.Order order) {
    return Spellings.typedOver(known, typed, order);
  }
}
