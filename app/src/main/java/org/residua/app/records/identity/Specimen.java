package org.residua.app.records.identity;

import java.util.Arrays;
import java.util.Optional;

/** What was sampled. Blood and marrow often disagree, so each has its own trend. */
public enum Specimen {
  BLOOD("Peripheral blood", "pb|wb|blood|peripheralblood|wholeblood|periphblood|bld|edta(blood)?"),
  MARROW("Bone marrow", "bm|bma|marrow|bonemarrow|(bonemarrow|marrow|bm)aspirate|mar"),
  OTHER("Other specimen", "other|otherspecimen|ln|lymphnode|csf|tissue|apheresis|pbmc");

  private final String title;
  private final String spellings;

  Specimen(String title, String spellings) {
    this.title = title;
    this.spellings = spellings;
  }

  /** The specimen that a word such as "PB" or "bone marrow" stands for. */
  public static Optional<Specimen> spelt(String text) {
    String word = String.join("", PlainWords.of(text));
    return Arrays.stream(values()).filter(each -> word.matches(each.spellings)).findFirst();
  }

  public String title() {
    return title;
  }
}
