package org.residua.app.records.signing;

import java.util.List;

/**
 * A report's words about a specimen, as they are printed and sent. Only the first three are a
 * reviewer's to change. A text is empty where there is nothing to say.
 *
 * @param remarks what a reader needs to weigh the result
 * @param ofBCells CLL as a percentage of the B cells, such as "12%"
 * @param perMicrolitre the CLL cells in a microlitre of blood, as a plain number
 * @param replaces what the previous version said
 */
public record Narrative(
    String phenotype,
    String findings,
    String comment,
    List<String> remarks,
    String ofBCells,
    String perMicrolitre,
    String replaces) {

  /** All that the first release's reports had. */
  public static Narrative commenting(String comment) {
    return new Narrative("", "", comment, List.of(), "", "", "");
  }

  public String of(Interpretation.Part part) {
    return switch (part) {
      case PHENOTYPE -> phenotype;
      case FINDINGS -> findings;
      case COMMENT -> comment;
    };
  }

  /** With a reviewer's own words in the place of the drafted ones. */
  public Narrative rewritten(Interpretation by) {
    return new Narrative(
        words(by, Interpretation.Part.PHENOTYPE),
        words(by, Interpretation.Part.FINDINGS),
        words(by, Interpretation.Part.COMMENT),
        remarks,
        ofBCells,
        perMicrolitre,
        replaces);
  }

  private String words(Interpretation by, Interpretation.Part part) {
    return by.passage(part).map(Interpretation.Passage::text).orElse(of(part));
  }
}
