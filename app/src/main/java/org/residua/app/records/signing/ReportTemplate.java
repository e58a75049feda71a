package org.residua.app.records.signing;

import java.util.List;
import org.residua.app.records.storage.Refusal;

/**
 * What an assay's reports hold, beyond what every report must: the answer, the interpretation, the
 * flags, the changes, the signatures and the appendix.
 *
 * @param sections in the order in which they are printed
 * @param clonePlots the names of the layout's plots that show the clone; empty for the usual ones
 * @param omittedPlots the names of those that are not printed
 */
public record ReportTemplate(
    List<Section> sections,
    List<Statistic> statistics,
    List<String> clonePlots,
    List<String> omittedPlots) {

  /** As many plots as fit across a page. */
  public static final int MOST_CLONE_PLOTS = 4;

  public static final ReportTemplate STANDARD =
      new ReportTemplate(
          List.of(Section.values()),
          List.of(
              Statistic.CELLS,
              Statistic.OF_LEUKOCYTES,
              Statistic.OF_B_CELLS,
              Statistic.ABSOLUTE,
              Statistic.LIGHT_CHAINS),
          List.of(),
          List.of());

  /** Stored records hold these names. */
  public enum Section {
    CLONE_PLOTS("Plots that show the clone"),
    TREND("Trend"),
    POPULATIONS("Populations"),
    GATING_PLOTS("The layout's other plots"),
    MODEL_PLOTS("Cell map and contrast plots");

    private final String title;

    Section(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /** A column of the table of populations. Stored records hold these names. */
  public enum Statistic {
    CELLS("Cells"),
    OF_LEUKOCYTES("Of leukocytes"),
    OF_PARENT("Of parent"),
    OF_B_CELLS("Of B cells"),
    ABSOLUTE("Cells/µL"),
    LIGHT_CHAINS("Kappa:lambda");

    private final String title;

    Statistic(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  public ReportTemplate {
    sections = sections.stream().distinct().toList();
    statistics = statistics.stream().distinct().toList();
    clonePlots = clonePlots.stream().distinct().toList();
    omittedPlots = omittedPlots.stream().filter(name -> !name.isEmpty()).distinct().toList();
    if (clonePlots.size() > MOST_CLONE_PLOTS) {
      throw new Refusal("at most " + MOST_CLONE_PLOTS + " plots can show the clone");
    }
  }
}
