package org.residua.app.report;

import java.util.ArrayList;
import java.util.List;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.VirtualResult;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.check.TubeRate;
import org.residua.engine.result.ResultWording;

/** An assay's check in words, for the window, the terminal and the PDF alike. */
public final class CheckWording {
  public static final String NONE = "None has been run for this model.";

  public static final List<String> CLEAR_HEADER =
      List.of("Specimen", "Donors", "Sent to review", "False alarms");
  public static final List<String> CLONE_HEADER =
      List.of("Clone", "Level", "Tubes", "Detected as CLL", "To review", "Missed");

  public static final List<VirtualResult.Planted> CLONES =
      List.of(
          VirtualResult.Planted.TYPICAL_CLL,
          VirtualResult.Planted.ATYPICAL_CLL,
          VirtualResult.Planted.OTHER_LYMPHOMA);

  private CheckWording() {}

  /** What it is, and what it is not. */
  public static String nature(AssayCheck check) {
    return "A simulation from the lab's own cells, not a validation: %,d virtual tubes made from %d normal %s, with drifted staining and clones of known size added."
        .formatted(check.tubes().size(), check.donors(), check.donors() == 1 ? "file" : "files");
  }

  /** The few figures that a report quotes. */
  public static String summary(AssayCheck check) {
    if (check.tubes().isEmpty()) {
      return NONE;
    }
    AssayCheck.Source all = check.sources().getFirst();
    List<String> parts = new ArrayList<>(List.of(nature(check)));
    for (VirtualResult.Planted clone : CLONES.subList(0, 2)) {
      check
          .pooled(all, clone)
          .ifPresent(
              row ->
                  parts.add(
                      "%s was detected in %s and missed in %d."
                          .formatted(title(clone), share(row.detected()), row.missed().hits())));
    }
    check
        .clear(all)
        .ifPresent(
            row ->
                parts.add(
                    "Of clear tubes, %s went to review, and %d gave a false alarm."
                        .formatted(share(row.review()), row.falseAlarm().hits())));
    return String.join(" ", parts);
  }

  public static List<List<String>> clearRows(AssayCheck check) {
    return check.sources().stream()
        .flatMap(source -> check.clear(source).stream())
        .map(
            row ->
                List.of(
                    row.specimen().title(),
                    String.valueOf(row.review().donors()),
                    share(row.review()),
                    share(row.falseAlarm())))
        .toList();
  }

  public static List<List<String>> cloneRows(AssayCheck check, AssayCheck.Source specimen) {
    return CLONES.stream()
        .flatMap(clone -> check.byLevel(specimen, clone).stream())
        .map(
            row ->
                List.of(
                    title(row.kind()),
                    row.cells() == 0
                        ? ResultWording.percent(row.percent())
                        : row.cells() + " cells, " + ResultWording.percent(row.percent()),
                    String.valueOf(row.detected().tubes()),
                    brief(row.detected()),
                    Accuracy.percent(row.reviewed(), row.detected().tubes()),
                    brief(row.missed())))
        .toList();
  }

  /** What the check cannot speak for. */
  public static List<String> cautions(AssayModel model, AssayCheck check) {
    List<String> cautions = new ArrayList<>();
    if (check.lacking() > 0) {
      cautions.add(
          "Training was brief, so these figures rest on few tubes. Running the check with the"
              + " training files at hand adds more.");
    }
    if (model.reference().known().stream().anyMatch(known -> known.file() < 0)) {
      cautions.add(
          "A model of release 1.0 cannot set aside what it learnt from each donor, so new patients"
              + " may go to review more often than these tubes.");
    }
    if (!check.tubes().isEmpty() && !check.sources().contains(AssayCheck.Source.MARROW)) {
      cautions.add("No normal file is a marrow, so these figures say nothing about marrow.");
    }
    if (!check.tubes().isEmpty() && !check.sources().contains(AssayCheck.Source.BLOOD)) {
      cautions.add(
          "Every normal file is rich in B precursors, so these figures say nothing about ordinary"
              + " blood.");
    }
    return cautions;
  }

  /** How the figures came about. */
  public static String method() {
    return "Each virtual tube is searched as a patient's is, without what the model learnt from"
        + " that donor's own populations. Typical clones come from the known-CLL files and"
        + " the table of phenotypes; atypical clones and other lymphomas come from the"
        + " table. A lymphoma should go to review. Brackets hold 95% intervals, which allow"
        + " for tubes from one donor being alike: more donors narrow them, and more tubes"
        + " hardly do. Flags about a tube's quality, and the limit check, are not simulated,"
        + " so real work sends somewhat more to review and misses fewer.";
  }

  public static String title(VirtualResult.Planted clone) {
    return switch (clone) {
      case NOTHING -> "Clear";
      case TYPICAL_CLL -> "Typical CLL";
      case ATYPICAL_CLL -> "Atypical CLL";
      case OTHER_LYMPHOMA -> "Other lymphoma";
    };
  }

  private static String share(TubeRate rate) {
    return Accuracy.share(rate.hits(), rate.tubes(), rate.low(), rate.high());
  }

  private static String brief(TubeRate rate) {
    return Accuracy.percent(rate.hits(), rate.tubes())
        + " ("
        + Accuracy.interval(rate.low(), rate.high())
        + ")";
  }
}
