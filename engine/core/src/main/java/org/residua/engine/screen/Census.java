package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.List;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Hill;
import org.residua.engine.mixture.Mixture;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.Namer;
import org.residua.engine.phenotype.Opinions;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.work.Progress;

/**
 * A tube's candidates, searched and named. Real tubes and virtual ones go the same way.
 *
 * @param hills the largest first
 * @param peaks one for each hill
 */
public record Census(
    Candidates candidates, Mixture mixture, List<Hill> hills, List<Peak> peaks, Opinions opinions) {

  public static Census of(Candidates cells, Atlas atlas, Progress progress) {
    Mixture mixture = Search.of(cells, atlas.normals(), progress);
    List<Hill> hills = Hill.of(mixture);
    return named(
        cells, mixture, hills, Sightings.of(cells, atlas.normals(), mixture, hills), atlas);
  }

  /** The same populations, named by another atlas. */
  public Census by(Atlas atlas) {
    return named(candidates, mixture, hills, peaks.stream().map(Peak::seen).toList(), atlas);
  }

  private static Census named(
      Candidates cells, Mixture mixture, List<Hill> hills, List<Sighting> seen, Atlas atlas) {
    Opinions opinions = Namer.opinions(atlas, seen);
    List<Peak> peaks = new ArrayList<>();
    for (int i = 0; i < hills.size(); i++) {
      Cloud members = Sightings.members(mixture, hills.get(i));
      peaks.add(
          new Peak(
              seen.get(i),
              opinions.each().get(i),
              members.events(cells.gated()::get),
              members.events(cell -> cells.rows()[cell] == Candidates.ADDED)));
    }
    return new Census(cells, mixture, hills, peaks, opinions);
  }
}
