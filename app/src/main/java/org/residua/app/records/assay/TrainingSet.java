package org.residua.app.records.assay;

import java.util.List;

/**
 * The cases that a model was trained on, in the order of training.
 *
 * @param elsewhere for a model that was trained outside the lab, where its files were found
 */
public record TrainingSet(List<Member> members, List<String> elsewhere) {
  public static final TrainingSet NONE = new TrainingSet(List.of(), List.of());

  /** What a case is to training. Stored records hold these names. */
  public enum Part {
    CONTROL("Normal control"),
    KNOWN_CLL("Known CLL"),
    SIGNED_NEGATIVE("Signed negative"),
    /** A signed case that is left out stays out of later retraining too. */
    LEFT_OUT("Leave out");

    private final String title;

    Part(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }

    public boolean normal() {
      return this == CONTROL || this == SIGNED_NEGATIVE;
    }
  }

  /**
   * One case.
   *
   * @param signed whether it is here by its signed result, so that an amendment changes its part
   */
  public record Member(long caseId, Part part, boolean signed) {}

  public TrainingSet {
    members = List.copyOf(members);
    elsewhere = List.copyOf(elsewhere);
  }

  /** The members that the model learnt from. */
  public List<Member> learnt() {
    return members.stream().filter(member -> member.part() != Part.LEFT_OUT).toList();
  }
}
