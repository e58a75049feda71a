package org.residua.app.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.residua.app.output.Imprint;
import org.residua.app.plot.Box;
import org.residua.app.plot.Legend;
import org.residua.app.plot.Palette;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Surface.Lettering;
import org.residua.app.plot.Typeface;
import org.residua.fcs.Source;

/**
 * A PDF that is written from top to bottom, and turns the page when a block does not fit. Lengths
 * are in hundredths of an inch. Any text is safe to pass: none is read as markup.
 */
public final class PagedPdf {
  static final double MARGIN = 52;

  private static final double TOP = 46;
  private static final double RUNNING_HEAD = 26;
  private static final double FOOT = 76;

  /**
   * What stands on every page, with its number.
   *
   * @param subject what the document is about, such as the patient's identifiers
   * @param status such as "Preliminary", or empty
   * @param statement the research-use statement, or the lab's own
   */
  public record Margins(String title, String subject, String status, String statement) {}

  private final PDDocument document = new PDDocument();
  private final List<PdfPage> pages = new ArrayList<>();
  private final Paper paper;
  private final Margins margins;
  private final PdfFont regular;
  private final PdfFont bold;

  /** Plots are drawn last, so that pages which are set and then discarded cost little. */
  private final List<Runnable> undrawn = new ArrayList<>();

  private double emptiest = 1;
  private double y;
  private double bottom;
  private String sources = "";

  public PagedPdf(Paper paper, Margins margins) {
    this.paper = paper;
    this.margins = margins;
    try {
      regular = new PdfFont(document, Typeface.REGULAR);
      bold = new PdfFont(document, Typeface.BOLD);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    newPage();
  }

  /** An A4 document for research use, which opens with its title and subject. */
  public static PagedPdf titled(String title, String subject) {
    return new PagedPdf(Paper.A4, new Margins(title, subject, "", Product.RESEARCH_USE))
        .text(title, Style.TITLE)
        .paragraph(subject);
  }

  /** Loads PDFBox and the fonts, which a short-lived process can do while it screens. */
  public static void warmUp() {
    titled(Product.NAME, Product.VERSION).finish();
  }

  /** A section's heading, kept on the page of at least the next few lines. */
  public PagedPdf heading(String text) {
    return heading(text, 50);
  }

  /** A heading, kept on the page of a block of the given height. */
  public PagedPdf heading(String text, double keptWith) {
    space(12).need(Style.leading(Style.HEADING) + 8 + keptWith).text(text, Style.HEADING);
    page().line(MARGIN, y + 1, MARGIN + width(), y + 1, Style.HAIRLINE);
    return space(7);
  }

  public PagedPdf paragraph(String text) {
    return text(text, Style.BODY).space(5);
  }

  /** Small print. */
  public PagedPdf note(String text) {
    return text(text, Style.NOTE).space(4);
  }

  /** Wrapped text, over as many pages as it takes. */
  public PagedPdf text(String text, Lettering type) {
    for (String line : Style.wrap(page(), text, type, width())) {
      Box row = take(Style.leading(type));
      page().text(line, row.left(), row.top() + type.size(), type, false);
    }
    return this;
  }

  /** A dark bar that nobody can miss, such as for simulated data. */
  public PagedPdf banner(String text) {
    Box bar = take(22);
    Lettering type = new Lettering(11.5, true, Style.PAPER);
    page().rectangle(bar, Style.INK);
    page().label(text, bar.left() + bar.width() / 2, bar.top() + 15.2, type, 0.5);
    return space(6);
  }

  /** A table whose columns fit their content. Its header is repeated on each page. */
  public PagedPdf table(List<String> header, List<List<String>> rows) {
    Table.withHeader(this, header, rows).draw();
    return space(6);
  }

  /** Rows of a label and its value. */
  public PagedPdf facts(List<List<String>> rows) {
    Table.ofFacts(this, rows).draw();
    return space(4);
  }

  /** Facts under a heading, which move to the next page together unless they are very long. */
  public PagedPdf facts(String heading, List<List<String>> rows) {
    double height = Table.ofFacts(this, rows).height() + 6;
    return heading(heading, height < paper.height() / 2 ? height : 120).facts(rows);
  }

  /** Plots in rows of the given length and height. */
  public PagedPdf plots(List<? extends Plot> plots, int perRow, double height) {
    double each = width() / perRow;
    for (int first = 0; first < plots.size(); first += perRow) {
      Box row = take(height);
      for (int i = first; i < Math.min(first + perRow, plots.size()); i++) {
        Box cell = new Box(row.left() + (i - first) * each, row.top(), each, height);
        plot(plots.get(i), cell);
      }
    }
    return space(4);
  }

  /** A heading over a line for a name, a signature and a date in ink. */
  public PagedPdf signatureLine(String heading, String... paragraphs) {
    heading(heading, 70);
    Arrays.stream(paragraphs).forEach(this::paragraph);
    return space(14)
        .paragraph(
            "Name "
                + "_".repeat(28)
                + "   Signature "
                + "_".repeat(28)
                + "   Date "
                + "_".repeat(14));
  }

  /** Small print in columns, each under its plot. */
  PagedPdf captions(List<String> texts, int perRow) {
    double each = width() / perRow;
    List<List<String>> columns =
        texts.stream().map(text -> Style.wrap(page(), text, Style.NOTE, each - 14)).toList();
    double leading = Style.leading(Style.NOTE);
    Box row = take(leading * columns.stream().mapToInt(List::size).max().orElse(0));
    for (int i = 0; i < columns.size(); i++) {
      for (int line = 0; line < columns.get(i).size(); line++) {
        page()
            .label(
                columns.get(i).get(line),
                row.left() + 8 + i * each,
                row.top() + Style.NOTE.size() + line * leading,
                Style.NOTE,
                0);
      }
    }
    return this;
  }

  void plot(Plot plot, Box box) {
    PdfPage page = page();
    undrawn.add(() -> plot.draw(page, box, Palette.LIGHT));
  }

  /** The share of its height that the least filled page uses. */
  double emptiest() {
    return Math.min(emptiest, (y - TOP) / (bottom - TOP));
  }

  /** Gives the document up unwritten. */
  void discard() {
    try (document) {
      for (PdfPage each : pages) {
        each.finish();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public PagedPdf legend(Legend legend) {
    need(34);
    return space(legend.draw(page(), new Box(MARGIN, y, width(), 34), Palette.LIGHT) + 2);
  }

  public PagedPdf space(double height) {
    y += height;
    return this;
  }

  /** Turns the page, unless this much still fits on it. */
  public PagedPdf need(double height) {
    return height > room() ? newPage() : this;
  }

  public PagedPdf newPage() {
    emptiest = pages.isEmpty() ? 1 : emptiest();
    try {
      pages.add(new PdfPage(document, paper, regular, bold));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    y = pages.size() == 1 ? TOP : TOP + RUNNING_HEAD;
    bottom = paper.height() - FOOT - (statement().size() - 1) * Style.leading(Style.NOTE);
    return this;
  }

  /** Says in the file's properties which events it tells of, so that no other's replaces it. */
  public PagedPdf madeFrom(List<Source> events) {
    sources = Imprint.stamp(events);
    return this;
  }

  /** Numbers the pages and gives the file. The same content always gives the same bytes. */
  public byte[] finish() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (document) {
      undrawn.forEach(Runnable::run);
      for (int number = 1; number <= pages.size(); number++) {
        drawMargins(pages.get(number - 1), number);
        pages.get(number - 1).finish();
      }
      document.getDocumentInformation().setTitle(margins.title());
      document.getDocumentInformation().setProducer(Product.nameAndVersion());
      document.getDocumentInformation().setCustomMetadataValue(Imprint.SOURCES, sources);
      document.getDocumentCatalog().setLanguage("en");
      document.setDocumentId((long) margins.hashCode());
      document.save(bytes, CompressParameters.NO_COMPRESSION);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Claims the full width for a block of this height, to be drawn on {@link #page()}. */
  Box take(double height) {
    need(height);
    Box block = new Box(MARGIN, y, width(), height);
    y += height;
    return block;
  }

  PdfPage page() {
    return pages.getLast();
  }

  double width() {
    return paper.width() - 2 * MARGIN;
  }

  /** The height left on this page. */
  double room() {
    return bottom - y;
  }

  private List<String> statement() {
    return Style.wrap(page(), margins.statement(), Style.NOTE, width());
  }

  private void drawMargins(PdfPage page, int number) {
    double right = MARGIN + width();
    Lettering strong = new Lettering(Style.NOTE.size(), true, Style.INK);
    if (number > 1) {
      page.label(margins.title(), MARGIN, TOP + 8, strong, 0);
      page.label(margins.status(), right, TOP + 8, strong, 1);
      page.line(MARGIN, TOP + 15, right, TOP + 15, Style.RULE);
    }
    double line = bottom + 12;
    page.line(MARGIN, line, right, line, Style.HAIRLINE);
    line += 15;
    String count = "Page " + number + " of " + pages.size();
    double room = width() - page.width(count, strong) - 16;
    page.label(page.fit(margins.subject(), strong, room), MARGIN, line, strong, 0);
    page.label(count, right, line, strong, 1);
    for (String each : statement()) {
      line += Style.leading(Style.NOTE);
      page.label(each, MARGIN, line, Style.NOTE, 0);
    }
  }
}
