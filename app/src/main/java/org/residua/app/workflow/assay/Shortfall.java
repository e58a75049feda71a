package org.residua.app.workflow.assay;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.residua.app.records.assay.TrainingSet;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.prepare.Flag;

/** Something that a set of training files lacks, and what that will cost. */
public record Shortfall(String lack, String cost, boolean barsTraining) {
  private static final int ENOUGH_DONORS = 6;
  private static final int ENOUGH_PATIENTS = 3;

  public static List<Shortfall> of(List<Proposal> files) {
    List<Proposal> used =
        files.stream().filter(each -> each.part() != TrainingSet.Part.LEFT_OUT).toList();
    List<Proposal> normal = used.stream().filter(each -> each.part().normal()).toList();
    if (normal.stream().noneMatch(each -> each.staining().hasBCells())) {
      return List.of(
          new Shortfall(
              "A normal control with B cells", "Nothing can be trained without one.", true));
    }
    List<Shortfall> all = new ArrayList<>();
    if (used.stream().map(each -> each.tube().acquisition().cytometer()).distinct().count() > 1) {
      all.add(
          new Shortfall(
              "One cytometer",
              "These files come from several, and the model is chosen only for the first control's."
                  + " Set up an assay for each.",
              false));
    }
    int donors = (int) normal.stream().mapToLong(each -> each.tube().patient()).distinct().count();
    if (donors < ENOUGH_DONORS) {
      all.add(
          new Shortfall(
              "More normal donors (%d of %d)".formatted(donors, ENOUGH_DONORS),
              String.format(
                  Locale.ROOT,
                  "Healthy people differ, and what the model has not seen may go to review. With so"
                      + " few, the check cannot rule out that %.0f%% of clear tubes will.",
                  100 * AssayCheck.reviewsNotRuledOut(donors)),
              false));
    }
    if (normal.stream().noneMatch(Proposal::marrow)) {
      all.add(
          new Shortfall(
              "A normal marrow",
              "More marrows may go to review for their B precursors, and the check will have no"
                  + " figures for marrow. This does not matter if you screen only blood.",
              false));
    }
    if (normal.stream().noneMatch(Proposal::regenerating)) {
      all.add(
          new Shortfall(
              "A sample with B cells returning after therapy",
              "Their CD5 may send more such samples to review, until you sign some and retrain.",
              false));
    }
    int patients = used.size() - normal.size();
    if (patients < ENOUGH_PATIENTS) {
      all.add(
          new Shortfall(
              "More files of known CLL (%d of %d)".formatted(patients, ENOUGH_PATIENTS),
              "The model leans on CLL's textbook phenotype, so more small clones may go to review.",
              false));
    }
    used.stream()
        .flatMap(each -> each.tube().result().orElseThrow().flags().stream())
        .filter(flag -> flag.kind() == Flag.Kind.TOO_FEW_MARKERS)
        .findFirst()
        .ifPresent(
            flag ->
                all.addFirst(
                    new Shortfall(
                        "More markers",
                        flag.message() + " Every result will need review.",
                        false)));
    return all;
  }
}
