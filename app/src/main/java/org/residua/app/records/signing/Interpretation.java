package org.residua.app.records.signing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.MrdResult;

/**
 * What a reviewer has made of a specimen. A part that they have not written follows the cells.
 *
 * @param level the case that gives the level, or 0 while nobody has chosen
 */
public record Interpretation(long level, Map<Part, Passage> own) {
  public static final Interpretation UNTOUCHED = new Interpretation(0, Map.of());

  /** Stored records hold these names. */
  public enum Part {
    PHENOTYPE("Phenotype"),
    FINDINGS("Findings"),
    COMMENT("Comment");

    private final String title;

    Part(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /**
   * What its author had before them.
   *
   * @param results of each tube, that of the level first
   * @param drafted the text that was offered, or null if none was
   * @param earlier the patient's earlier results, which the words may quote
   */
  public record Basis(
      long patient, List<MrdResult> results, @Nullable String drafted, List<String> earlier) {
    public Basis after(List<String> course) {
      return new Basis(patient, results, drafted, course);
    }

    /** Whether words written on this basis can be trusted on the present one. */
    public boolean holds(Basis now) {
      return patient == now.patient
          && results.equals(now.results)
          && now.earlier.containsAll(earlier)
          && (drafted == null || drafted.equals(now.drafted));
    }
  }

  /** A reviewer's own words. */
  public record Passage(String text, Basis basis) {
    public Passage {
      text = Refusal.brief(text, "a part of the interpretation");
    }
  }

  public Interpretation {
    own = Map.copyOf(own);
  }

  public Optional<Passage> passage(Part part) {
    return Optional.ofNullable(own.get(part));
  }

  public Interpretation with(Part part, Passage passage) {
    Map<Part, Passage> changed = new HashMap<>(own);
    changed.put(part, passage);
    return new Interpretation(level, changed);
  }

  public Interpretation without(Part part) {
    Map<Part, Passage> changed = new HashMap<>(own);
    changed.remove(part);
    return new Interpretation(level, changed);
  }

  public Interpretation levelFrom(long tube) {
    return new Interpretation(tube, own);
  }
}
