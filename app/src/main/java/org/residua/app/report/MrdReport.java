package org.residua.app.report;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.app.plot.Box;
import org.residua.app.plot.Ink;
import org.residua.app.plot.Legend;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Trend;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.app.records.signing.ReportTemplate.Section;

/** A specimen's PDF: the answer and its interpretation, the template's sections, the appendix. */
public final class MrdReport {
  private static final DateTimeFormatter SIGNED =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'xxx", Locale.ROOT);
  private static final int LISTED_RESULTS = 6;
  private static final double HEADING = 39;
  private static final double TREND = 150;
  private static final double SMALLEST_PLOT = 138;
  private static final double LARGEST_PLOT = 176;

  /** A page with less of its height in use looks like a mistake. */
  private static final double FILLED = 0.4;

  /**
   * One way to set the later pages.
   *
   * @param ending the height that the last sections keep together, so that they fill a page
   */
  private record Setting(int across, double plot, double ending) {}

  private static final List<Setting> SETTINGS =
      List.of(
          new Setting(4, 170, 0),
          new Setting(4, 140, 0),
          new Setting(3, 200, 0),
          new Setting(3, 230, 0),
          new Setting(3, 200, 600),
          new Setting(4, 170, 600));

  /** What is worked out once, however often the pages are set. */
  private record Material(
      Legend legend,
      List<List<Plot>> telling,
      List<Plot> others,
      PopulationRows table,
      ReportFacts facts,
      List<List<String>> method) {}

  private final ReportContent content;
  private final Material material;
  private final Setting setting;
  private final PagedPdf pages;

  private MrdReport(ReportContent content, Material material, Setting setting) {
    this.content = content;
    this.material = material;
    this.setting = setting;
    Letterhead lab = content.letterhead();
    pages =
        new PagedPdf(
            lab.paper(),
            new PagedPdf.Margins(
                ReportHead.TITLE, content.footer(), content.standing().title(), lab.statement()));
    pages.madeFrom(
        content.tubes().stream()
            .flatMap(tube -> tube.analysis().screening().sample().table().sources().stream())
            .toList());
  }

  public static byte[] pdf(ReportContent content) {
    Material material = material(content);
    PagedPdf best = new MrdReport(content, material, SETTINGS.getFirst()).set();
    for (Setting setting : SETTINGS.subList(1, SETTINGS.size())) {
      if (best.emptiest() >= FILLED) {
        break;
      }
      PagedPdf tried = new MrdReport(content, material, setting).set();
      boolean better = tried.emptiest() > best.emptiest();
      (better ? best : tried).discard();
      best = better ? tried : best;
    }
    return best.finish();
  }

  private static Material material(ReportContent content) {
    ReportTemplate template = content.template();
    List<ReportPlots> tubes = content.tubes().stream().map(ReportPlots::new).toList();
    ReportFacts facts = new ReportFacts(content);
    return new Material(
        legend(content, tubes),
        tubes.stream().map(each -> each.ofClone(template)).toList(),
        tubes.getFirst().others(template),
        new PopulationRows(content),
        facts,
        facts.method());
  }

  /** Cells are not called CLL in a report that has not detected it. */
  private static Legend legend(ReportContent content, List<ReportPlots> tubes) {
    boolean detected = content.result().category().detected();
    return new Legend(
        tubes.stream()
            .flatMap(each -> each.legend().keys().stream())
            .map(
                key ->
                    key.role() == Ink.CLL && !detected
                        ? new Legend.Key("CLL-like", key.role(), key.marker())
                        : key)
            .toList());
  }

  private PagedPdf set() {
    new ReportHead(pages, content).draw();
    pages.space(4).facts(material.facts().interpretation());
    signatures();
    boolean tubesTold = false;
    for (Section section : content.template().sections()) {
      if (!tubesTold && section != Section.CLONE_PLOTS && section != Section.TREND) {
        tubesAndMethod();
        tubesTold = true;
      }
      switch (section) {
        case CLONE_PLOTS -> clonePlots();
        case TREND -> trend();
        case POPULATIONS -> populations();
        case GATING_PLOTS -> gatingPlots();
        case MODEL_PLOTS -> modelPlots();
      }
    }
    if (!tubesTold) {
      tubesAndMethod();
    }
    return pages.facts("Technical appendix", material.facts().appendix());
  }

  private void signatures() {
    List<String> lines = new ArrayList<>();
    for (ReportContent.Signature each : content.standing().signatures()) {
      lines.add(
          each.meaning()
              + " "
              + each.name()
              + ", "
              + SIGNED.format(each.time().atZone(ZoneId.systemDefault()))
              + ".");
    }
    if (content.standing().version() == 0) {
      lines.add("Not signed. This report is preliminary until a reviewer signs it.");
    }
    pages.facts(List.of(List.of("Signatures", String.join("\n", lines))));
  }

  /** They take what room page 1 has left beside the trend. */
  private void clonePlots() {
    List<Plot> plots = material.telling().getFirst();
    if (plots.isEmpty()) {
      return;
    }
    List<Section> sections = content.template().sections();
    boolean trendFollows =
        hasTrend() && sections.indexOf(Section.TREND) > sections.indexOf(Section.CLONE_PLOTS);
    double room = pages.room() - HEADING - 24;
    double beside = room - (trendFollows ? HEADING + TREND + 6 : 0);
    double height =
        Math.min(
            LARGEST_PLOT,
            beside >= SMALLEST_PLOT ? beside : room >= SMALLEST_PLOT ? room : LARGEST_PLOT);
    pages.heading(content.subject().about(content.subject().level(), "Dot plots"), height + 20);
    pages.legend(material.legend()).plots(plots, ReportTemplate.MOST_CLONE_PLOTS, height);
  }

  private boolean hasTrend() {
    return content.subject().earlier().stream().anyMatch(row -> !row.points().isEmpty());
  }

  private void trend() {
    if (!hasTrend()) {
      return;
    }
    ReportContent.Subject subject = content.subject();
    TrendRow now =
        TrendRow.of(
            content.result(),
            content.identity(),
            subject.date(),
            0,
            content.standing().version() > 0);
    List<TrendRow> rows = Stream.concat(subject.earlier().stream(), Stream.of(now)).toList();
    pages.heading("Trend", TREND);
    Box box = pages.take(Math.min(TREND + 30, pages.room()));
    double chart = 0.54 * box.width();
    pages.plot(
        Trend.of("", rows.stream().flatMap(row -> row.points().stream()).toList()),
        new Box(box.left(), box.top(), chart, box.height()));
    TrendValues.draw(pages.page(), box.inset(0, 0, 0, chart + 8), rows.reversed(), LISTED_RESULTS);
  }

  private void tubesAndMethod() {
    if (content.tubes().size() > 1) {
      List<List<String>> rows = material.facts().tubes();
      int columns =
          ReportFacts.TUBE_HEADER.size()
              - (rows.stream().allMatch(row -> row.getLast().isEmpty()) ? 1 : 0);
      pages
          .heading("Tubes", 90)
          .table(
              ReportFacts.TUBE_HEADER.subList(0, columns),
              rows.stream().map(row -> row.subList(0, columns)).toList());
      pages.note("The counts of different tubes are never added.");
    }
    if (!content.standing().superseded().isEmpty()) {
      pages.facts("The previous version's words", content.standing().superseded());
    }
    pages.facts("Method", material.method());
  }

  private void populations() {
    if (material.table().worthPrinting()) {
      List<List<String>> rows = material.table().rows();
      pages.heading(
          content.subject().about(content.subject().level(), "Populations"),
          20 * Math.min(12, rows.size() + 1));
      pages.table(material.table().header(), rows);
    }
  }

  private void gatingPlots() {
    if (!material.others().isEmpty()) {
      pages.heading(
          content.subject().about(content.subject().level(), "Gates and further markers"),
          setting.plot() + 20);
      pages.legend(material.legend()).plots(material.others(), setting.across(), setting.plot());
      pages.note("Every event is drawn. Rare ones are larger and lie on top.");
    }
    IntStream.range(1, content.tubes().size())
        .filter(tube -> !material.telling().get(tube).isEmpty())
        .forEach(
            tube ->
                pages
                    .heading(
                        content.subject().about(content.tubes().get(tube), "Dot plots"),
                        LARGEST_PLOT)
                    .plots(
                        material.telling().get(tube),
                        ReportTemplate.MOST_CLONE_PLOTS,
                        Math.min(LARGEST_PLOT, setting.plot())));
  }

  private void modelPlots() {
    List<ModelViews.View> views = content.views();
    if (!views.isEmpty()) {
      double height = Math.max(190, setting.plot());
      pages.heading("The B cells in all markers at once", Math.max(height + 64, setting.ending()));
      pages.plots(views.stream().map(ModelViews.View::plot).toList(), 3, height);
      pages.captions(views.stream().map(ModelViews.View::caption).toList(), 3);
    }
  }
}
