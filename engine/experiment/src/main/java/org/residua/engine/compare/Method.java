package org.residua.engine.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The methods of the paper's two tables, and our own. */
public enum Method {
  HCDVAE("hcdvae", "HCDVAE", LabelUse.GUIDED),
  BETA_VAE("beta-vae", "Beta-VAE", LabelUse.GUIDED),
  VAE_SVM("vae-svm", "VAE + SVM", LabelUse.SUPERVISED),
  MLP("mlp", "MLP", LabelUse.SUPERVISED),
  X_SHIFT("x-shift", "X-shift", LabelUse.NONE),
  FLOWMEANS("flowmeans", "flowMeans", LabelUse.NONE),
  RCLUSTERPP("rclusterpp", "Rclusterpp", LabelUse.NONE),
  RESIDUA("residua", "Residua", LabelUse.NONE);

  /** What a method learns from the cell labels before it answers. */
  public enum LabelUse {
    NONE("no"),
    /** They fill its batches, name its classes and say when to stop. */
    GUIDED("batches, stopping"),
    SUPERVISED("trained on them");

    private final String words;

    LabelUse(String words) {
      this.words = words;
    }

    /** For a column headed "Saw labels". */
    public String words() {
      return words;
    }
  }

  private final String id;
  private final String title;
  private final LabelUse labelUse;

  Method(String id, String title, LabelUse labelUse) {
    this.id = id;
    this.title = title;
    this.labelUse = labelUse;
  }

  /** Reads an {@link #id} in any letter case. */
  public static Method parse(String id) {
    List<String> ids = Arrays.stream(values()).map(Method::id).toList();
    int at = ids.indexOf(id.strip().toLowerCase(Locale.ROOT));
    if (at < 0) {
      throw new IllegalArgumentException(
          "there is no method \"" + id + "\"; choose from " + String.join(", ", ids));
    }
    return values()[at];
  }

  /** As the command line and the CSV files spell it. */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  public LabelUse labelUse() {
    return labelUse;
  }

  /** Whether another seed can give another answer. */
  public boolean random() {
    return this != X_SHIFT && this != RCLUSTERPP;
  }
}
