package org.residua.engine.gate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * A Boolean gate.
 *
 * @param all whether an event must meet every term, or only one
 */
public record Combination(boolean all, List<Term> terms) implements Shape {
  /** Being in a population, given by its id, or being out of it. */
  public record Term(String population, boolean negated) {}

  public Combination {
    terms = List.copyOf(terms);
    if (terms.isEmpty()) {
      throw new IllegalArgumentException("a Boolean gate needs a population");
    }
  }

  public static Combination and(String... populations) {
    return new Combination(true, terms(false, populations));
  }

  public static Combination or(String... populations) {
    return new Combination(false, terms(false, populations));
  }

  /** In none of these. */
  public static Combination not(String... populations) {
    return new Combination(true, terms(true, populations));
  }

  private static List<Term> terms(boolean negated, String... populations) {
    return Arrays.stream(populations).map(id -> new Term(id, negated)).toList();
  }

  /** A new set of those of the parent's events that meet the terms. */
  public BitSet select(BitSet parent, Function<String, BitSet> populations) {
    // By De Morgan's law, "any" is what is left when every term fails.
    BitSet left = (BitSet) parent.clone();
    for (Term term : terms) {
      if (term.negated == all) {
        left.andNot(populations.apply(term.population));
      } else {
        left.and(populations.apply(term.population));
      }
    }
    if (!all) {
      left.xor(parent);
    }
    return left;
  }
}
