package org.residua.engine.result;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.residua.engine.screen.Screening;

/** A screening with a person's edits: the one place where counts and category are derived. */
public final class Analysis {
  private final Screening screening;
  private final Limits limits;
  private final List<Edit> edits;
  private final BitSet leukocytes;
  private final BitSet cll;
  private final MrdResult result;

  private Analysis(Screening screening, Limits limits, List<Edit> edits) {
    this.screening = screening;
    this.limits = limits;
    this.edits = List.copyOf(edits);
    leukocytes = (BitSet) screening.cells().leukocytes().clone();
    cll = (BitSet) screening.cells().cll().clone();
    for (Edit edit : edits) {
      switch (edit) {
        case Edit.AddCells(BitSet events) -> cll.or(events);
        case Edit.RemoveCells(BitSet events) -> cll.andNot(events);
        case Edit.IncludeLeukocytes(BitSet events) -> leukocytes.or(events);
        case Edit.ExcludeLeukocytes(BitSet events) -> leukocytes.andNot(events);
        case Edit.SetCategory _ -> {}
      }
    }
    cll.and(leukocytes);
    int events = screening.sample().events();
    if (leukocytes.length() > events) {
      throw new IllegalArgumentException("An edit names events that the sample does not have.");
    }
    MrdResult counted =
        MrdResult.of(
            events, leukocytes.cardinality(), cll.cardinality(), limits, screening.flags());
    if (!edits.isEmpty() && edits.getLast() instanceof Edit.SetCategory(var chosen, var reason)) {
      String objection = counted.objectionTo(chosen).orElse("");
      if (!objection.isEmpty()) {
        throw new IllegalArgumentException(objection);
      }
      result = counted.overriddenTo(chosen, reason);
    } else {
      result = counted;
    }
  }

  /** The automatic result. */
  public static Analysis of(Screening screening, Limits limits) {
    return new Analysis(screening, limits, List.of());
  }

  /**
   * With one more edit.
   *
   * @throws IllegalArgumentException with words for the user, if the counts forbid its category
   */
  public Analysis with(Edit edit) {
    return withEdits(Stream.concat(edits.stream(), Stream.of(edit)).toList());
  }

  /** With these edits in the place of its own, as for undo, redo and reset. */
  public Analysis withEdits(List<Edit> replacement) {
    return new Analysis(screening, limits, replacement);
  }

  /** Without any edit. */
  public Analysis automatic() {
    return edits.isEmpty() ? this : of(screening, limits);
  }

  public Screening screening() {
    return screening;
  }

  public List<Edit> edits() {
    return edits;
  }

  /** The events of the denominator. Callers must not change the set. */
  public BitSet leukocytes() {
    return leukocytes;
  }

  /** The counted CLL cells, all of them leukocytes. Callers must not change the set. */
  public BitSet cll() {
    return cll;
  }

  public MrdResult result() {
    return result;
  }
}
