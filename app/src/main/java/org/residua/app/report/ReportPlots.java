package org.residua.app.report;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.plot.Ink;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.plot.Legend;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Scatter;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.engine.layout.Tile;
import org.residua.engine.layout.TileAxis;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.tree.PopulationRole;

/** A tube's plots, as a template divides them. A plot's name is its axes', as in "CD81/CD43". */
public final class ReportPlots {

  /** The plots that tell a clone from normal B cells, the most telling first. */
  private static final List<String> TELLING =
      List.of(
          "CD19/CD5",
          "CD81/CD43",
          "Kappa/Lambda",
          "CD20/CD5",
          "CD79b/CD20",
          "CD22/CD5",
          "CD200/ROR1",
          "CD200/CD5");

  private final LayoutPlots plots;
  private final Map<String, Tile> layout = new LinkedHashMap<>();
  private final Map<Ink, String> rings = new EnumMap<>(Ink.class);

  public ReportPlots(ReportTube tube) {
    plots = LayoutPlots.of(tube.analysis());
    for (Tile tile : LayoutPlots.fitted(tube.layout(), tube.analysis().readout()).tiles()) {
      String name = tile.axes().stream().map(TileAxis::channel).collect(Collectors.joining("/"));
      layout.putIfAbsent(
          layout.containsKey(name) ? name + " of " + plots.population(tile).name() : name, tile);
    }
    MrdResult result = tube.result();
    if (result.category().detected()) {
      rings.put(Ink.CLL, ("CLL " + ResultWording.level(result)).strip());
    } else if (result.category() == Category.NEEDS_REVIEW) {
      rings.put(Ink.CLL, "CLL-like");
    }
    boolean settled =
        result.hasOtherClone() && tube.analysis().tree().with(PopulationRole.SUSPECT).isEmpty();
    rings.put(
        Ink.AMBER,
        settled
            ? ("Other clone " + ResultWording.share(result, result.otherCloneCells())).strip()
            : "Abnormal");
  }

  /** Of all the layout's plots, in its order. */
  public List<String> names() {
    return List.copyOf(layout.keySet());
  }

  /**
   * The names of those that show the clone: the template's choice, if this layout has any of it.
   */
  public List<String> cloneNames(ReportTemplate template) {
    List<String> chosen = template.clonePlots().stream().filter(layout::containsKey).toList();
    if (!chosen.isEmpty()) {
      return chosen;
    }
    List<String> usual =
        Stream.concat(
                TELLING.stream().flatMap(name -> names().stream().filter(name::equalsIgnoreCase)),
                names().reversed().stream())
            .filter(name -> !template.omittedPlots().contains(name))
            .distinct()
            .limit(ReportTemplate.MOST_CLONE_PLOTS)
            .toList();
    return names().stream().filter(usual::contains).toList();
  }

  public List<Plot> ofClone(ReportTemplate template) {
    return drawn(cloneNames(template)).stream()
        .map(each -> each instanceof Scatter dots ? new Ringed(dots, rings) : each)
        .toList();
  }

  List<Plot> others(ReportTemplate template) {
    List<String> first =
        template.sections().contains(ReportTemplate.Section.CLONE_PLOTS)
            ? cloneNames(template)
            : List.of();
    return drawn(
        names().stream()
            .filter(name -> !first.contains(name) && !template.omittedPlots().contains(name))
            .toList());
  }

  public Legend legend() {
    return plots.plots().legend();
  }

  private List<Plot> drawn(List<String> names) {
    return names.parallelStream().map(layout::get).map(plots::plot).toList();
  }
}
