package org.residua.engine.assay;

import java.util.List;

/**
 * How a model was made. It holds no date, so that one seed gives one file.
 *
 * @param device the name of the device that trained it
 * @param steps the training steps taken
 * @param simulated whether any training file came from the simulator
 * @param notes what the person who trains it should know, such as a clone found in a control
 */
public record Origin(
    List<TrainingFile> files,
    long seed,
    String device,
    int steps,
    boolean simulated,
    List<String> notes) {
  /**
   * One training file.
   *
   * @param cloneCells the CLL cells found in it: anchors in a patient, left out of a control
   */
  public record TrainingFile(
      String name, String sha256, boolean control, int leukocytes, int cloneCells) {}

  public Origin {
    files = List.copyOf(files);
    notes = List.copyOf(notes);
  }
}
