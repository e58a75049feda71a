package org.residua.app.report;

import java.util.List;
import org.residua.app.plot.Box;
import org.residua.app.plot.Surface.Lettering;

/** The newest results, set beside the chart of the trend. */
final class TrendValues {
  private static final Lettering CELL = new Lettering(10.5, false, Style.INK);
  private static final Lettering PRESENT = new Lettering(10.5, true, Style.INK);
  private static final double[] EDGES = {0, 0.23, 0.46, 1};

  private TrendValues() {}

  /** The rows come newest first, beginning with the report's own. */
  static void draw(PdfPage page, Box box, List<TrendRow> rows, int most) {
    double y = line(page, box, box.top(), List.of("Collected", "Specimen", "Result"), Style.NOTE);
    int shown = 0;
    // Room is kept for a row of two lines, and for the count of those left out.
    for (;
        shown < Math.min(most, rows.size()) && y + 3 * Style.leading(CELL) < box.bottom();
        shown++) {
      TrendRow row = rows.get(shown);
      boolean external = row.points().stream().anyMatch(point -> point.external());
      String specimen =
          row.specimen()
              .replace("Peripheral b", "B")
              .replace("Bone m", "M")
              .replace("Specimen n", "N")
              .replace(" specimen", "");
      y =
          line(
              page,
              box,
              y,
              List.of(
                  row.date().toString(),
                  specimen,
                  row.words() + (external ? " (" + row.source() + ")" : "")),
              shown == 0 ? PRESENT : CELL);
    }
    if (shown < rows.size()) {
      page.label(
          "The chart also shows " + (rows.size() - shown) + " earlier.",
          box.left(),
          y + 12,
          Style.NOTE,
          0);
    }
  }

  private static double line(
      PdfPage page, Box box, double top, List<String> cells, Lettering type) {
    int tallest = 1;
    for (int column = 0; column < cells.size(); column++) {
      double room = box.width() * (EDGES[column + 1] - EDGES[column]) - 3;
      List<String> lines = Style.wrap(page, cells.get(column), type, room);
      if (lines.size() > 2) {
        lines =
            List.of(
                lines.getFirst(),
                page.fit(String.join(" ", lines.subList(1, lines.size())), type, room));
      }
      for (int i = 0; i < lines.size(); i++) {
        page.label(
            lines.get(i),
            box.left() + box.width() * EDGES[column],
            top + 12 + i * Style.leading(type),
            type,
            0);
      }
      tallest = Math.max(tallest, lines.size());
    }
    double bottom = top + tallest * Style.leading(type) + 3;
    page.line(box.left(), bottom, box.right(), bottom, Style.HAIRLINE);
    return bottom;
  }
}
