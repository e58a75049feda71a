package org.residua.engine.simulate;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The description of a tube to simulate.
 *
 * {@snippet :
 * Tube.of(Cocktail.ERIC_CD45)
 *     .withCondition(Condition.MARROW)
 *     .withClone(PlantedClone.of(7).withFraction(0.0002))
 *     .simulate(42);
 * }
 *
 * @param gain log10 of a factor on every fluorescence detector, which leaves the matrix true
 */
public record Tube(
    Cocktail cocktail,
    Condition condition,
    Size size,
    List<PlantedClone> clones,
    Set<Fault> faults,
    Set<Antigen> failedStains,
    double gain,
    Map<String, String> keywords) {
  private static final int MOST_CLONES = 32;

  /** How much to acquire: so many leukocytes, or so many events of any kind. */
  public record Size(int count, boolean leukocytes) {
    public Size {
      if (count < 100 || count > 50_000_000) {
        throw new IllegalArgumentException("A tube holds 100 to 50,000,000 events.");
      }
    }
  }

  public Tube {
    clones = List.copyOf(clones);
    faults = Set.copyOf(faults);
    failedStains = Set.copyOf(failedStains);
    keywords = Map.copyOf(keywords);
    if (clones.size() > MOST_CLONES) {
      throw new IllegalArgumentException("A tube holds at most " + MOST_CLONES + " clones.");
    }
  }

  /** 600,000 events of healthy blood, with nothing wrong. */
  public static Tube of(Cocktail cocktail) {
    var size = new Size(600_000, false);
    return new Tube(cocktail, Condition.BLOOD, size, List.of(), Set.of(), Set.of(), 0, Map.of());
  }

  public Tube withCondition(Condition other) {
    return new Tube(cocktail, other, size, clones, faults, failedStains, gain, keywords);
  }

  public Tube withEvents(int events) {
    return withSize(new Size(events, false));
  }

  public Tube withLeukocytes(int leukocytes) {
    return withSize(new Size(leukocytes, true));
  }

  /** Adds a clone to those already there. */
  public Tube withClone(PlantedClone clone) {
    var more = Stream.concat(clones.stream(), Stream.of(clone)).toList();
    return new Tube(cocktail, condition, size, more, faults, failedStains, gain, keywords);
  }

  public Tube withFault(Fault fault) {
    return new Tube(
        cocktail, condition, size, clones, plus(faults, fault), failedStains, gain, keywords);
  }

  /** The antibody is named in the file, but was left out of the tube. */
  public Tube withFailedStain(Antigen antigen) {
    return new Tube(
        cocktail, condition, size, clones, faults, plus(failedStains, antigen), gain, keywords);
  }

  /** Drift that screening should absorb, on top of the usual differences in staining. */
  public Tube withGain(double log10) {
    return new Tube(cocktail, condition, size, clones, faults, failedStains, log10, keywords);
  }

  /** Sets a keyword of the file, such as {@code PATIENT ID}, {@code $SMNO} or {@code $DATE}. */
  public Tube withKeyword(String key, String value) {
    var more = new TreeMap<>(keywords);
    more.put(key, value);
    return new Tube(cocktail, condition, size, clones, faults, failedStains, gain, more);
  }

  /**
   * Acquires the tube. The seed fixes the donor, the day's staining and every event, and gives the
   * same bits on any number of threads.
   */
  public SimulatedSample simulate(long seed) {
    return CytometerRun.run(this, seed);
  }

  boolean has(Fault fault) {
    return faults.contains(fault);
  }

  private Tube withSize(Size other) {
    return new Tube(cocktail, condition, other, clones, faults, failedStains, gain, keywords);
  }

  private static <T> Set<T> plus(Set<T> set, T item) {
    return Set.copyOf(Stream.concat(set.stream(), Stream.of(item)).toList());
  }
}
