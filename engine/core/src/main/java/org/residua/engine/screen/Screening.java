package org.residua.engine.screen;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Normals;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;

/**
 * The automatic reading of one sample, before any count or category is derived from it.
 *
 * @param flags the sample's own, then those of screening
 * @param populations clones and abnormal populations first
 */
public record Screening(
    Sample sample,
    Optional<AssayModel> model,
    CellCalls cells,
    List<Flag> flags,
    List<Population> populations) {
  public Screening {
    flags = List.copyOf(flags);
    populations = List.copyOf(populations);
  }

  /** With a flag from outside the file, such as its age or the tube that was run before it. */
  public Screening withFlag(Flag flag) {
    return new Screening(
        sample, model, cells, Stream.concat(flags.stream(), Stream.of(flag)).toList(), populations);
  }

  /** The events as the model saw them; empty when the panel was the wrong one. */
  public Optional<AlignedEvents> aligned() {
    if (flags.stream().anyMatch(flag -> flag.kind() == Flag.Kind.WRONG_PANEL)) {
      return Optional.empty();
    }
    Normals normals =
        model.map(assay -> assay.reference().normals()).orElseGet(() -> Normals.own(sample));
    return Optional.of(AlignedEvents.of(sample, normals));
  }
}
