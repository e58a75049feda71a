package org.residua.app.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.app.plot.Box;
import org.residua.app.plot.Surface.Lettering;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** The top third of page 1: letterhead, identifiers and the answer. */
record ReportHead(PagedPdf pages, ReportContent content) {
  static final String TITLE = "CLL residual disease by flow cytometry";

  private static final Lettering NAME = new Lettering(17, true, Style.INK);
  private static final Lettering LABEL = new Lettering(10, false, Style.MUTED);
  private static final Lettering TAG = new Lettering(12, true, Style.INK);
  private static final Lettering ANSWER = new Lettering(23, true, Style.INK);
  private static final Lettering FIGURE = new Lettering(16, true, Style.INK);
  private static final double PAD = 16;
  private static final Lettering ABSENT = new Lettering(12.5, false, Style.MUTED);

  /** Where the columns of identifiers start, as shares of the width. */
  private static final double[] PATIENT_EDGES = {0, 0.34, 0.49, 0.62, 0.75, 1};

  private static final double[] SAMPLE_EDGES = {0, 0.17, 0.34, 0.49, 0.62, 0.75, 1};

  void draw() {
    letterhead();
    if (content.simulated()) {
      pages.banner("SIMULATED DATA: this is not a patient's result");
    }
    identifiers();
    answer();
  }

  private void letterhead() {
    Letterhead lab = content.letterhead();
    PdfPage page = pages.page();
    double side = 290;
    double indent = lab.logo().length == 0 ? 0 : 12 + logo(lab.logo());
    double room = pages.width() - side - indent;
    List<String> name =
        Style.wrap(page, lab.name().isEmpty() ? Product.NAME : lab.name(), NAME, room);
    List<String> address =
        Style.wrap(page, lab.address().replaceAll("\\s*\\R\\s*", "  ·  "), Style.NOTE, room);
    Box box = pages.take(Math.max(50, height(name, NAME) + height(address, Style.NOTE)) + 8);
    double below = lines(name, NAME, box.left() + indent, box.top());
    lines(address, Style.NOTE, box.left() + indent, below);
    page.label(TITLE, box.right(), box.top() + 15, Style.HEADING, 1);
    String status = content.standing().title();
    double width = page.width(status, TAG) + 20;
    Box tag = new Box(box.right() - width, box.top() + 25, width, 22);
    // Black on white once it is final, and the reverse whenever a reader must take care.
    boolean plain = content.standing().signed() && content.standing().version() == 1;
    page.rectangle(tag, plain ? Style.PAPER : Style.INK);
    page.outline(tag, Style.RULE);
    Lettering type = new Lettering(TAG.size(), true, plain ? Style.INK : Style.PAPER);
    page.label(status, tag.left() + 10, tag.top() + 15.3, type, 0);
    page.line(box.left(), box.bottom(), box.right(), box.bottom(), Style.RULE);
    pages.space(8);
  }

  private double logo(byte[] file) {
    try {
      return pages.page().logo(file, new Box(PagedPdf.MARGIN, pages.take(0).top(), 130, 48));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void identifiers() {
    Identity who = content.identity();
    // Outside a lab, a file may name nobody, and empty boxes would say less than its name.
    boolean named = who.has(Field.PATIENT_ID) || who.has(Field.PATIENT_NAME);
    row(
        List.of(
            named
                ? fact(Field.PATIENT_NAME)
                : List.of("File", content.subject().level().run().fileName()),
            fact(Field.PATIENT_ID),
            fact(Field.BORN),
            fact(Field.SEX),
            fact(Field.CLINICIAN)),
        PATIENT_EDGES);
    String visit =
        Stream.of(who.shown(Field.PURPOSE), who.get(Field.TIME_POINT))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining(", "));
    row(
        List.of(
            fact(Field.ACCESSION),
            fact(Field.SPECIMEN),
            fact(Field.COLLECTED),
            fact(Field.RECEIVED),
            List.of(Field.TIME_POINT.label(), visit),
            fact(Field.THERAPY)),
        SAMPLE_EDGES);
    pages.space(6);
  }

  private List<String> fact(Field field) {
    return List.of(field.label(), content.identity().shown(field));
  }

  /** The usual columns, unless one is too narrow: an identifier should not break over two lines. */
  private double[] edges(List<List<String>> facts, double[] usual) {
    double[] wanted =
        facts.stream()
            .mapToDouble(
                each -> 11 + Math.max(pages.page().width(each.getLast(), Style.STRONG), 62))
            .toArray();
    if (IntStream.range(0, wanted.length)
        .allMatch(i -> wanted[i] <= pages.width() * (usual[i + 1] - usual[i]))) {
      return usual;
    }
    double[] widths = Table.share(wanted, pages.width());
    return IntStream.rangeClosed(0, widths.length)
        .mapToDouble(i -> Arrays.stream(widths, 0, i).sum() / pages.width())
        .toArray();
  }

  private void row(List<List<String>> facts, double[] usual) {
    double[] edges = edges(facts, usual);
    List<List<String>> values = new ArrayList<>();
    for (int i = 0; i < facts.size(); i++) {
      double room = pages.width() * (edges[i + 1] - edges[i]) - 10;
      values.add(Style.wrap(pages.page(), facts.get(i).get(1), Style.STRONG, room));
    }
    int tallest = values.stream().mapToInt(List::size).reduce(1, Math::max);
    Box box = pages.take(18 + tallest * Style.leading(Style.STRONG));
    for (int i = 0; i < facts.size(); i++) {
      double x = box.left() + pages.width() * edges[i];
      double below = lines(facts.get(i).subList(0, 1), LABEL, x, box.top());
      boolean known = !values.get(i).isEmpty();
      lines(known ? values.get(i) : List.of("not given"), known ? Style.STRONG : ABSENT, x, below);
    }
  }

  private void answer() {
    MrdResult result = content.result();
    PdfPage page = pages.page();
    double room = pages.width() - 2 * PAD;
    String words =
        content.standing().version() > 0
            ? ResultWording.signedHeadline(result)
            : ResultWording.headline(result);
    // One line if a little smaller lettering allows it.
    double size =
        Math.clamp(ANSWER.size() * (room - 1) / page.width(words, ANSWER), 19, ANSWER.size());
    Lettering type = new Lettering(size, true, Style.INK);
    List<String> headline = Style.wrap(page, words, type, room);
    List<String> standing = Style.wrap(page, ResultWording.standing(result), Style.STRONG, room);
    // A reviewer's reason can be long, and the findings give it whole.
    String seen =
        ResultWording.detail(result).replaceAll("\\s+", " ").replaceFirst("(?<=^.{600}).+", "…");
    List<String> detail = Style.wrap(page, seen, Style.BODY, room);
    double text =
        height(headline, type) + height(standing, Style.STRONG) + height(detail, Style.BODY);
    Box box = pages.take(text + 63);
    page.rectangle(box, Style.SHADE);
    page.outline(box, Style.RULE);
    double x = box.left() + PAD;
    double y = lines(headline, type, x, box.top() + 8);
    y = lines(detail, Style.BODY, x, lines(standing, Style.STRONG, x, y)) + 6;
    page.line(x, y, x + room, y, Style.HAIRLINE);
    List<List<String>> figures = figures(result);
    double[] widths =
        figures.stream()
            .mapToDouble(
                each ->
                    Math.max(
                        page.width(each.getFirst(), LABEL), page.width(each.getLast(), FIGURE)))
            .toArray();
    double gap = (room - Arrays.stream(widths).sum()) / figures.size();
    for (int i = 0; i < figures.size(); i++) {
      lines(
          figures.get(i).subList(1, 2),
          FIGURE,
          x,
          lines(figures.get(i).subList(0, 1), LABEL, x, y + 6));
      x += widths[i] + gap;
    }
    pages.space(4);
  }

  private List<List<String>> figures(MrdResult result) {
    List<List<String>> figures = new ArrayList<>();
    boolean other = result.category() == Category.OTHER_CLONE;
    if (other) {
      figures.add(List.of("Other clone", ResultWording.share(result, result.otherCloneCells())));
      figures.add(List.of("Its cells", ResultWording.count(result.otherCloneCells())));
    }
    boolean limits = result.hasLimits() && (!other || result.cllBelowLimit());
    figures.add(
        List.of(
            "CLL level",
            other && limits ? "<" + ResultWording.lod(result) : ResultWording.level(result)));
    if (result.category().detected()
        || result.category() == Category.NOT_DETECTED
        || result.category() == Category.INSUFFICIENT_CELLS) {
      figures.add(List.of("CLL cells", ResultWording.count(result.cllCells())));
    } else if (result.category() == Category.NEEDS_REVIEW && result.cllCells() > 0) {
      figures.add(List.of("CLL-like cells", ResultWording.count(result.cllCells())));
    }
    figures.add(
        List.of(
            "Leukocytes", result.hasDenominator() ? ResultWording.count(result.leukocytes()) : ""));
    figures.add(List.of("Of B cells", content.words().ofBCells()));
    figures.add(List.of("CLL cells/µL", PopulationRows.grouped(content.words().perMicrolitre())));
    figures.add(List.of("Limit of detection", limits ? ResultWording.lod(result) : ""));
    figures.add(List.of("Limit of quantification", limits ? ResultWording.lloq(result) : ""));
    figures.removeIf(each -> each.getLast().isEmpty());
    return figures.isEmpty()
        ? List.of(List.of("Events acquired", ResultWording.count(result.events())))
        : figures;
  }

  /** Sets lines downward from a top edge, and gives the edge below them. */
  private double lines(List<String> lines, Lettering type, double x, double top) {
    for (int i = 0; i < lines.size(); i++) {
      pages.page().label(lines.get(i), x, top + i * Style.leading(type) + type.size(), type, 0);
    }
    return top + height(lines, type);
  }

  private static double height(List<String> lines, Lettering type) {
    return lines.size() * Style.leading(type);
  }
}
