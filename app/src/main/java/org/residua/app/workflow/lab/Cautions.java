package org.residua.app.workflow.lab;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.signing.Interpretation.Part;
import org.residua.app.records.signing.Narrative;
import org.residua.app.report.SystemFonts;
import org.residua.app.report.TrendRow;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** What a signer should know, though it does not stop them. */
final class Cautions {
  private static final Pattern PERCENT =
      Pattern.compile("(?<![\\d.,])(\\d{1,3}(?:[.,]\\d{1,9})?) ?%");

  private Cautions() {}

  /** The text is whatever else the report prints that people typed. */
  static List<String> of(OpenSpecimen open, String otherText) {
    List<String> found = new ArrayList<>();
    open.record().disagreements().forEach(each -> found.add("The tubes disagree. " + each));
    Narrative words = open.words();
    MrdResult result = open.level().analysis().result();
    List<BigDecimal> known = percentages(figures(open));
    for (Part part : open.record().interpretation().own().keySet().stream().sorted().toList()) {
      String name = part.title().toLowerCase(Locale.ROOT);
      percentages(words.of(part)).stream()
          .filter(typed -> !known.contains(typed))
          .findFirst()
          .ifPresent(
              typed ->
                  found.add(
                      "%s%% in the %s is not one of this report's figures."
                          .formatted(typed.toPlainString(), name)));
      if (result.category().detected()
          && words.of(part).toLowerCase(Locale.ROOT).contains("not detected")) {
        found.add(
            "\"Not detected\" in the "
                + name
                + " could make this positive result read as a negative.");
      }
    }
    Identity who = open.subject().identity();
    if (who.has(Field.WHITE_COUNT) && who.whiteCount().isEmpty()) {
      found.add(
          "The white count \""
              + who.get(Field.WHITE_COUNT)
              + "\" is unclear, so no absolute count is given. Write it as 5.2 x10^9/L or"
              + " 5200/uL.");
    }
    List<String> lacking =
        SystemFonts.lacking(
            String.join(" ", who.facts().values())
                + words.phenotype()
                + words.findings()
                + words.comment()
                + otherText);
    if (!lacking.isEmpty()) {
      found.add(
          "This PC has no font for some letters, which would print as codes such as [%s]. Install a font for their script, or sign on a PC that has one."
              .formatted(lacking.getFirst()));
    }
    return found;
  }

  /** Every percentage that the cells and the records give, in running text. */
  private static String figures(OpenSpecimen open) {
    return Stream.of(
            open.tubes().values().stream().map(OpenCase::analysis).flatMap(Cautions::figures),
            open.subject().earlier().stream().map(TrendRow::words),
            open.drafted().remarks().stream(),
            Stream.of(open.drafted().ofBCells(), open.drafted().replaces(), "0.01% 95%"))
        .flatMap(each -> each)
        .collect(Collectors.joining(" "));
  }

  private static Stream<String> figures(Analysis tube) {
    MrdResult result = tube.result();
    return Stream.concat(
        Stream.of(
            ResultWording.level(result),
            ResultWording.detail(result),
            ResultWording.lod(result),
            ResultWording.lloq(result)),
        tube.tree().populations().stream().map(each -> ResultWording.share(result, each.cells())));
  }

  private static List<BigDecimal> percentages(String text) {
    return PERCENT
        .matcher(text)
        .results()
        .map(match -> new BigDecimal(match.group(1).replace(',', '.')).stripTrailingZeros())
        .toList();
  }
}
