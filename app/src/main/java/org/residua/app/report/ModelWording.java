package org.residua.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Origin;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.compute.Devices;
import org.residua.engine.metric.Confusion;

/** A model in words, for reports and lists. */
public final class ModelWording {
  private ModelWording() {}

  /** A device in a lab's words. */
  public static String processor(String device) {
    return switch (device) {
      case Devices.AUTO -> "The fastest available";
      case Devices.CPU -> "This computer's processor";
      case "cuda" -> "An NVIDIA graphics card";
      default -> "The reference library (slow)";
    };
  }

  /** Such as "4 controls and 2 known-CLL files". */
  public static String trainedOn(AssayModel model) {
    long controls = model.origin().files().stream().filter(Origin.TrainingFile::control).count();
    long patients = model.origin().files().size() - controls;
    return (model.origin().simulated() ? "simulated data: " : "")
        + plural(controls, "control")
        + (patients == 0 ? "" : " and " + plural(patients, "known-CLL file"));
  }

  /** How long training took, and why it ended there. */
  public static String stopped(AssayModel model, int mostSteps) {
    return String.format(Locale.ROOT, "Training took %,d steps", model.origin().steps())
        + (model.origin().steps() < mostSteps
            ? ". It stops early once it no longer improves on cells that it has not seen."
            : ", the most that it was allowed.");
  }

  public static String rates(Confusion calls) {
    return "TPR %s, TNR %s, MCC %s"
        .formatted(
            Accuracy.rate(calls.tpr()), Accuracy.rate(calls.tnr()), Accuracy.rate(calls.mcc()));
  }

  /** A report's rows about the model. The texts are empty where there is nothing to say. */
  public static List<List<String>> facts(
      Optional<AssayModel> used,
      Function<AssayModel, AssayCheck> check,
      String title,
      String validation,
      String diagnostic) {
    if (used.isEmpty()) {
      return List.of(List.of("Model", "None."));
    }
    AssayModel model = used.get();
    String name = title.isEmpty() ? model.id() : title + " (" + model.id() + ")";
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "Model", name + ": a neural network (HCDVAE), trained on " + trainedOn(model) + "."));
    rows.add(List.of("Assay check", CheckWording.summary(check.apply(model))));
    rows.add(List.of("Validation", validation.isEmpty() ? "None is recorded." : validation));
    if (!diagnostic.isEmpty()) {
      rows.add(List.of("Diagnostic sample", diagnostic + ": its clone was searched for as well."));
    }
    return rows;
  }

  private static String plural(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
