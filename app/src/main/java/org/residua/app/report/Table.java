package org.residua.app.report;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.residua.app.plot.Box;
import org.residua.app.plot.Surface.Lettering;

/** Rows of wrapped cells, which may run over many pages. */
final class Table {
  private static final double GAP = 14;
  private static final double LABELS = 142;
  private static final Lettering CELL = new Lettering(11.5, false, Style.INK);
  private static final Lettering HEAD = new Lettering(10.5, true, Style.MUTED);
  private static final Lettering LABEL = new Lettering(11.5, false, Style.MUTED);
  private static final Pattern NUMBER = Pattern.compile("none|[<>+−-]?[\\d.,:]*%?");

  private final PagedPdf pages;
  private final List<String> header;
  private final List<List<String>> rows;
  private final double[] widths;
  private final boolean[] numeric;

  private Table(PagedPdf pages, List<String> header, List<List<String>> rows, double[] widths) {
    this.pages = pages;
    this.header = header;
    this.rows = rows;
    this.widths = widths;
    numeric = new boolean[widths.length];
    for (int column = 1; column < header.size(); column++) {
      int at = column;
      numeric[at] = rows.stream().allMatch(row -> NUMBER.matcher(row.get(at)).matches());
    }
  }

  static Table ofFacts(PagedPdf pages, List<List<String>> rows) {
    return new Table(pages, List.of(), rows, new double[] {LABELS, pages.width() - LABELS});
  }

  static Table withHeader(PagedPdf pages, List<String> header, List<List<String>> rows) {
    double[] wanted = new double[header.size()];
    for (int column = 0; column < wanted.length; column++) {
      wanted[column] = pages.page().width(header.get(column), HEAD);
      for (List<String> row : rows) {
        wanted[column] = Math.max(wanted[column], pages.page().width(row.get(column), CELL));
      }
      wanted[column] += GAP + 1;
    }
    return new Table(pages, header, rows, share(wanted, pages.width()));
  }

  /** Narrow columns get what they want, and the wide ones share the rest; any spare is spread. */
  static double[] share(double[] wanted, double total) {
    double[] sorted = wanted.clone();
    Arrays.sort(sorted);
    double left = total;
    for (int i = 0; i < sorted.length; i++) {
      double cap = left / (sorted.length - i);
      if (sorted[i] > cap) {
        return Arrays.stream(wanted).map(width -> Math.min(width, cap)).toArray();
      }
      left -= sorted[i];
    }
    double spare = left / wanted.length;
    return Arrays.stream(wanted).map(width -> width + spare).toArray();
  }

  /** Of a table of facts, on one page. */
  double height() {
    return rows.stream()
        .mapToDouble(row -> height(wrap(row, false)) * Style.leading(CELL) + 2)
        .sum();
  }

  void draw() {
    if (!header.isEmpty()) {
      pages.need(60);
      drawRow(header, true);
    }
    for (List<String> row : rows) {
      if (pages.room() < Math.min(4, height(wrap(row, false))) * Style.leading(CELL) + 6) {
        pages.newPage();
        if (!header.isEmpty()) {
          drawRow(header, true);
        }
      }
      drawRow(row, false);
    }
  }

  private void drawRow(List<String> row, boolean head) {
    List<List<String>> cells = wrap(row, head);
    pages.space(header.isEmpty() ? 1 : 2);
    for (int line = 0; line < height(cells); line++) {
      Box box = pages.take(Style.leading(CELL));
      double x = box.left();
      for (int column = 0; column < cells.size(); column++) {
        if (line < cells.get(column).size()) {
          double at = numeric[column] ? x + widths[column] - GAP : x;
          String text = cells.get(column).get(line);
          double anchor = numeric[column] ? 1 : 0;
          pages.page().label(text, at, box.top() + CELL.size(), type(column, head), anchor);
        }
        x += widths[column];
      }
    }
    Box under = pages.take(header.isEmpty() ? 1 : 2);
    if (!header.isEmpty()) {
      pages
          .page()
          .line(under.left(), under.bottom(), under.right(), under.bottom(), Style.HAIRLINE);
    }
  }

  private List<List<String>> wrap(List<String> row, boolean head) {
    return IntStream.range(0, widths.length)
        .mapToObj(at -> Style.wrap(pages.page(), row.get(at), type(at, head), widths[at] - GAP))
        .toList();
  }

  private Lettering type(int column, boolean head) {
    if (head) {
      return HEAD;
    }
    return header.isEmpty() && column == 0 ? LABEL : CELL;
  }

  private static int height(List<List<String>> cells) {
    return cells.stream().mapToInt(List::size).max().orElse(0);
  }
}
