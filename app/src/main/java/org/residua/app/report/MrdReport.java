package org.residua.app.report;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Trend;

/** The PDF of one result: the answer first, then its history, its dots and its origin. */
public final class MrdReport {
  private static final DateTimeFormatter SIGNED =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'xxx", Locale.ROOT);
  private static final int LISTED_RESULTS = 5;
  private static final int GRID = 12;
  private static final double PLOT = 196;

  private final ReportContent content;
  private final Pages pages;
  private final CasePlots plots;

  private MrdReport(ReportContent content) {
    this.content = content;
    Letterhead lab = content.letterhead();
    String status = content.standing().title();
    pages =
        new Pages(
            lab.paper(),
            new Pages.Margins(ReportHead.TITLE, content.subject(), status, lab.statement()));
    pages.madeFrom(content.analysis().screening().sample().table().sources());
    plots = CasePlots.of(content.analysis());
  }

  public static byte[] pdf(ReportContent content) {
    return new MrdReport(content).write();
  }

  private byte[] write() {
    Findings findings = new Findings(content);
    new ReportHead(pages, content).draw();
    pages.heading("Findings").facts(findings.seen());
    signatures();
    history();
    List<Scatter> grid = plots.grid(GRID);
    if (!grid.isEmpty()) {
      pages.heading("Dot plots", PLOT + 20).legend(plots.legend()).plots(grid, 3, PLOT);
      pages.note("Every event is drawn. Rare ones are larger and lie on top.");
    }
    if (!content.views().isEmpty()) {
      pages.heading("Latent and contrast plots", PLOT + 40).plots(content.views(), 3, PLOT + 20);
      pages.note("Every sample differs from the controls in some markers. A clone lies apart.");
    }
    pages.facts("Method and origin", findings.method());
    return pages.finish();
  }

  private void signatures() {
    List<List<String>> rows = new ArrayList<>();
    for (ReportContent.Signature each : content.standing().signatures()) {
      String time = SIGNED.format(each.time().atZone(ZoneId.systemDefault()));
      rows.add(List.of(each.meaning(), each.name() + ", " + time));
    }
    if (content.standing().version() == 0) {
      rows.add(List.of("Not signed", "This report is preliminary until a reviewer signs it."));
    }
    pages.heading("Signatures", 40).facts(rows);
  }

  private void history() {
    List<ReportContent.Earlier> earlier = content.earlier();
    if (earlier.isEmpty()) {
      return;
    }
    List<Trend.Point> points = new ArrayList<>();
    earlier.forEach(each -> points.add(each.point()));
    Levels.point(content.result(), content.identity(), content.origin().date())
        .ifPresent(points::add);
    pages.heading("Earlier results", PLOT).plots(List.of(Trend.of("", points)), 1, PLOT);
    pages.table(
        List.of("Date", "Specimen", "Therapy", "Level", "Source"),
        earlier.reversed().stream()
            .limit(LISTED_RESULTS)
            .map(
                each ->
                    List.of(
                        each.point().date().toString(),
                        each.point().specimen(),
                        each.point().therapy(),
                        each.level(),
                        each.source()))
            .toList());
  }
}
