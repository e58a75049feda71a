package org.residua.engine.screen;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Normals;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;

/**
 * The automatic reading of one sample, before any count or category is derived from it. Callers
 * must not change its arrays or sets.
 *
 * @param score each event's q(y|z) from the network, which alone leaves stray high scorers
 * @param probability each event's chance of belonging to a CLL clone; 0 without one
 * @param leukocytes the denominator: the sample's gates, widened to a clone's small or dim cells
 * @param populations disjoint, one for each biological population
 * @param flags the sample's own, then those of screening. A suspect population needs none, as its
 *     flag is derived from its cells
 */
public record Screening(
    Sample sample,
    Optional<AssayModel> model,
    float[] score,
    float[] probability,
    BitSet leukocytes,
    List<FoundPopulation> populations,
    Optional<LimitCheck> limitCheck,
    List<Flag> flags) {
  public Screening {
    flags = List.copyOf(flags);
    populations = List.copyOf(populations);
    BitSet taken = new BitSet();
    for (FoundPopulation each : populations) {
      if (taken.intersects(each.events())) {
        throw new IllegalArgumentException(each.name() + " shares events with another population");
      }
      taken.or(each.events());
    }
  }

  /** With a flag from outside the file, such as its age or the tube that was run before it. */
  public Screening withFlag(Flag flag) {
    List<Flag> more = Stream.concat(flags.stream(), Stream.of(flag)).toList();
    return new Screening(
        sample, model, score, probability, leukocytes, populations, limitCheck, more);
  }

  public Screening withLimitCheck(LimitCheck check) {
    return new Screening(
        sample, model, score, probability, leukocytes, populations, Optional.of(check), flags);
  }

  /** The members of all populations with a role, inside the gates or not. */
  public BitSet events(PopulationRole role) {
    return EventSets.union(
        populations.stream().filter(each -> each.role() == role).map(FoundPopulation::events));
  }

  /** Events that the network scored as CLL but that were not counted. */
  public BitSet nearMisses() {
    BitSet missed = new BitSet(score.length);
    for (int event = 0; event < score.length; event++) {
      if (score[event] > 0.5f) {
        missed.set(event);
      }
    }
    missed.andNot(EventSets.both(events(PopulationRole.CLL), leukocytes));
    return missed;
  }

  /** The model's normal cells, or without one the tube's own; empty for the wrong panel. */
  public Optional<Normals> normals() {
    if (flags.stream().anyMatch(flag -> flag.kind() == Flag.Kind.WRONG_PANEL)) {
      return Optional.empty();
    }
    return Optional.of(
        model.map(assay -> assay.reference().normals()).orElseGet(() -> Normals.own(sample)));
  }

  /** The events as the model saw them; empty when the panel was the wrong one. */
  public Optional<AlignedEvents> aligned() {
    return normals().map(normals -> AlignedEvents.of(sample, normals));
  }
}
