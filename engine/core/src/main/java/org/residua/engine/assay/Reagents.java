package org.residua.engine.assay;

import java.util.List;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Sample;

/**
 * What a tube was stained with and read on.
 *
 * @param stains each detector's markers and dye, sorted, as in "CD19 PE-Cy7"
 * @param cytometer its make and serial number; empty if the file does not say
 */
public record Reagents(List<String> stains, String cytometer) {
  public Reagents {
    stains = List.copyOf(stains);
  }

  public static Reagents of(Sample sample) {
    return of(sample, sample.panel());
  }

  /** Whether they are the sample's, as its labels are read today or were by the first release. */
  public boolean areThoseOf(Sample sample) {
    return cytometer.equals(sample.cytometer())
        && (equals(of(sample)) || equals(of(sample, sample.panel().asFirstReleased())));
  }

  private static Reagents of(Sample sample, Panel panel) {
    return new Reagents(
        panel.markerChannels().stream()
            .map(channel -> (channel.use() + " " + channel.dye()).strip())
            .sorted()
            .toList(),
        sample.cytometer());
  }

  /** Whether both name a dye for some marker, and not the same one. */
  public boolean differsInDyeFrom(Reagents other) {
    return stains.stream()
        .filter(stain -> stain.contains(" ") && !other.stains.contains(stain))
        .map(stain -> stain.substring(0, stain.indexOf(' ') + 1))
        .anyMatch(marker -> other.stains.stream().anyMatch(stain -> stain.startsWith(marker)));
  }
}
