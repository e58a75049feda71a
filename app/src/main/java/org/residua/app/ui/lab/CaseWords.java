package org.residua.app.ui.lab;

import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** How lists, banners and menus name a case and show its result. */
public final class CaseWords {
  private CaseWords() {}

  /** The patient's name or ID, or failing those the file's name. */
  public static String patient(CaseRecord record) {
    Identity identity = record.identity();
    return Stream.of(identity.patientName(), identity.patientId())
        .filter(text -> !text.isEmpty())
        .findFirst()
        .orElse(record.acquisition().fileName());
  }

  /** One fact as it is shown; empty when it is not known. */
  public static String fact(Identity identity, Field field) {
    if (field.isDate()) {
      return identity.date(field).map(Words::day).orElse("");
    }
    return field == Field.SPECIMEN
        ? identity.specimen().map(Specimen::title).orElse("")
        : identity.get(field);
  }

  /** Enough to tell a case from the patient's others. */
  public static String sample(CaseRecord record) {
    return Words.joined(Words.day(record.date()), fact(record.identity(), Field.SPECIMEN));
  }

  /** A tube's panel, by the name of its assay. */
  public static String panel(CaseRecord record) {
    String assay = record.membership().assay();
    return assay.isEmpty() && record.analysis() != null ? "No assay" : assay;
  }

  public static Tone tone(Category category) {
    return switch (category) {
      case DETECTED, DETECTED_BELOW_LLOQ -> Tone.ALERT;
      case NOT_DETECTED -> Tone.GOOD;
      case INSUFFICIENT_CELLS, NEEDS_REVIEW -> Tone.CAUTION;
      case OTHER_CLONE -> Tone.ALERT;
      case NOT_EVALUABLE -> Tone.NEUTRAL;
    };
  }

  /** The category in few words, and the level where there is one. */
  public static String result(MrdResult result) {
    return (category(result.category()) + " " + level(result)).strip();
  }

  /** The level of what the category names: CLL, or another clone. */
  public static String level(MrdResult result) {
    return result.category() == Category.OTHER_CLONE
        ? ResultWording.share(result, result.otherCloneCells())
        : ResultWording.level(result);
  }

  /** What to ask of the cytometer while too few cells leave the answer open; otherwise empty. */
  public static String toAcquire(MrdResult result) {
    boolean open =
        result.category() == Category.INSUFFICIENT_CELLS
            || (result.category() == Category.NEEDS_REVIEW
                && result.hasDenominator()
                && result.cllCells() < result.limits().lodCells());
    return open && result.moreLeukocytesNeeded() > 0
        ? "Acquire " + ResultWording.count(result.moreLeukocytesNeeded()) + " more leukocytes."
        : "";
  }

  public static Label resultChip(MrdResult result) {
    return Controls.chip(category(result.category()), tone(result.category()));
  }

  public static Label stateChip(CaseRecord record) {
    return switch (record.state()) {
      case IMPORTED ->
          Controls.chip(record.problem().isEmpty() ? "Queued" : "Not screened", Tone.NEUTRAL);
      case ANALYSED -> Controls.chip("To check", Tone.NEUTRAL);
      case SUBMITTED -> Controls.chip("To sign", Tone.INFO);
      case RETURNED -> Controls.chip("Returned", Tone.CAUTION);
      case AMENDED -> Controls.chip("Being amended", Tone.CAUTION);
      case SIGNED ->
          Controls.chip(
              record.signedVersion() > 1 ? "Signed, v" + record.signedVersion() : "Signed",
              Tone.GOOD);
      case VOIDED -> Controls.chip("Voided", Tone.NEUTRAL);
    };
  }

  private static String category(Category category) {
    return switch (category) {
      case DETECTED_BELOW_LLOQ -> "CLL detected, below LLOQ";
      case OTHER_CLONE -> "Other B-cell clone";
      default -> ResultWording.title(category);
    };
  }
}
