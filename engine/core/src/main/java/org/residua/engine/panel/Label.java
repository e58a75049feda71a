package org.residua.engine.panel;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.residua.engine.panel.Vocabulary.Sense;
import org.residua.engine.panel.Vocabulary.Term;

/**
 * A label such as "cd19-PC7", "CD56+IgK:PE-A" or "19-ECD", read as a row of whole names. It stands
 * for its markers only if every word of it is accounted for.
 */
final class Label {
  /** The words of a channel's name that describe the instrument, and no stain. */
  static final Pattern HARDWARE =
      Pattern.compile(
          "(?i)(?<![\\p{L}\\d])(?:[AHW]|INT|PEAK|TOF|AREA|HEIGHT|WIDTH"
              + "|[AH]?(?:LIN|LOG)[AH]?|LINEAR|LOGICAL|LOGICLE|(?:FL|UV|YG|[BVRY]L?|L|P|PMT|CH|COLUMN)"
              + " ?\\d*|\\d+(?:NM|LP|[AHW])?|BLUE|RED"
              + "|GREEN|GRN|YELLOW|YEL|VIOLET|FLUORESCENCE|BLANK|EMPTY|NONE|NULL|UNSTAINED|NA|AF)"
              + "(?![\\p{L}\\d])");

  private static final Map<String, String> GREEK =
      Map.of(
          "κ", "K", "λ", "L", "α", "a", "β", "b", "ß", "b", "γ", "g", "δ", "d", "ε", "e", "ζ", "z");

  /** Runs of digits, and of letters up to a change of case or the next CD number. */
  private static final Pattern PIECE =
      Pattern.compile("\\d+|\\p{L}+?(?=(?i:CD)[-_. ]?\\d|(?<=\\p{Ll})\\p{Lu}|\\P{L}|$)");

  /** Beckman Coulter's users leave out the CD. Lasers and filters are longer than any CD number. */
  private static final Pattern BARE =
      Pattern.compile(
          "(?i)^[-_. ]*X?((?:[12]\\d\\d|[1-9]\\d?)(?:[A-D]|R[AO])?(?:[+/&][1-9]\\d{0,2})*)(?=[-_."
              + " ]|$)");

  private static final Pattern DUMP = Pattern.compile("(?i)dump|lineage");
  private static final Pattern WAVELENGTH = Pattern.compile("[3-8]\\d\\d");
  private static final int LONGEST_NAME = 7;

  private final String text;
  private final List<MatchResult> pieces;
  private final List<Term> found = new ArrayList<>();
  private final List<String> strange = new ArrayList<>();
  private boolean skipped;
  private int at;

  private Label(String text) {
    this.text = text;
    pieces = PIECE.matcher(text).results().toList();
    while (at < pieces.size()) {
      if (!name() && !cluster() && !lightChain()) {
        skipWord();
      }
    }
  }

  static Label of(String label) {
    String text = Normalizer.normalize(label.replaceAll("[™®]", ""), Normalizer.Form.NFKC);
    for (Map.Entry<String, String> letter : GREEK.entrySet()) {
      text = text.replaceAll("(?iu)" + letter.getKey(), letter.getValue());
    }
    // Exports turn the slash between two markers into a "v".
    text = text.replaceAll("(?<=[a-z\\d])v(?=CD\\d)", "+");
    String undyed = Dyes.KNOWN.remove(text);
    Label read = new Label(undyed);
    Matcher bare = BARE.matcher(undyed);
    boolean numbered =
        read.found.isEmpty()
            && !undyed.equals(text)
            && bare.find()
            && HARDWARE.matcher(undyed.substring(bare.end())).replaceAll("").matches("\\P{Alnum}*");
    return numbered ? new Label("CD" + bare.group(1)) : read;
  }

  /** The canonical names, in the label's order; none unless it is {@link #understood}. */
  List<String> markers() {
    if (!understood()) {
      return List.of();
    }
    List<String> qualifiers = names(Sense.OTHER_REAGENT);
    return qualifiers.isEmpty()
        ? mentioned()
        : List.of((String.join("/", mentioned()) + " " + String.join(" ", qualifiers)).strip());
  }

  /** The markers whose names stand in it, whatever else does. */
  List<String> mentioned() {
    List<String> all = names(Sense.MARKER);
    // "Calcein viability" marks the living cells.
    boolean inverse = all.contains("Calcein");
    return found.stream()
        .filter(
            term -> term.sense() == Sense.MARKER || (term.sense() == Sense.VIABILITY && !inverse))
        .filter(term -> !all.contains(term.cluster()))
        .map(Term::name)
        .distinct()
        .toList();
  }

  /** Whether all of its words, if it has any, are of the kind that names no stain. */
  boolean blank() {
    return found.isEmpty() && strange.isEmpty() && !skipped;
  }

  /**
   * Makers name the colours of their viability dyes freely. A dump channel holds antibodies too.
   */
  boolean understood() {
    return strange.isEmpty()
        || (mentioned().equals(List.of(Markers.VIABILITY)) && !DUMP.matcher(text).find());
  }

  private List<String> names(Sense sense) {
    return found.stream().filter(term -> term.sense() == sense).map(Term::name).distinct().toList();
  }

  /** The longest name in the tables that starts here and does not end inside a word. */
  private boolean name() {
    for (int end = Math.min(pieces.size(), at + LONGEST_NAME); end > at; end--) {
      Optional<Term> term = Vocabulary.term(span(at, end));
      if (term.isPresent() && mayEnd(term.get(), end)) {
        boolean cluster = "CD".equalsIgnoreCase(piece(at));
        at = end;
        if (term.get().sense() != Sense.NEUTRAL) {
          found.add(term.get());
        }
        if (cluster) {
          moreNumbers();
        }
        return true;
      }
    }
    return false;
  }

  private boolean mayEnd(Term term, int end) {
    if (!touches(end)) {
      return true;
    } else if (isNumber(end)) {
      return term.sense() == Sense.VIABILITY && piece(end).length() >= 3;
    }
    // As in ZombieYellow. A short name such as PI may just start another word.
    return startsName(end) || (term.sense() == Sense.VIABILITY && span(at, end).length() > 4);
  }

  /** Whether a name that may touch the one before it starts here, as in CD3IgD and CD49fpur. */
  private boolean startsName(int from) {
    if ("CD".equalsIgnoreCase(piece(from)) && isNumber(from + 1)) {
      return true;
    }
    for (int end = from + 1; end <= Math.min(pieces.size(), from + LONGEST_NAME); end++) {
      String word = span(from, end);
      if (word.length() > 2 && Vocabulary.term(word).isPresent()) {
        return true;
      } else if (!touches(end)) {
        break;
      }
    }
    return false;
  }

  /** Any CD number, with the letters that touch it. */
  private boolean cluster() {
    if (!"CD".equalsIgnoreCase(piece(at)) || !piece(at + 1).matches("0*[1-9]\\d{0,2}")) {
      return false;
    }
    String number = piece(at + 1).replaceFirst("^0+", "");
    at += 2;
    String suffix = "";
    if (touches(at) && !startsName(at) && !isDetector(at)) {
      suffix = piece(at).toUpperCase(Locale.ROOT).replaceFirst("(PUR|BIO).*", "");
      if (suffix.length() > 2) {
        suffix = "";
        strange.add(piece(at));
      }
      at++;
    }
    addCluster(number, suffix);
    moreNumbers();
    return true;
  }

  /** A dye or a detector that the table lacks, as in CD19V610. */
  private boolean isDetector(int piece) {
    return touches(piece + 1) && WAVELENGTH.matcher(piece(piece + 1)).matches();
  }

  /** As in CD16/56, and CD3_14_19. After a dot, a single digit numbers a column's copies. */
  private void moreNumbers() {
    while (!touches(at) && !touches(at + 1) && piece(at).matches("[1-3]?\\d?\\d")) {
      String gap = gapBefore(at);
      if (!gap.matches(" ?[/+&,] ?") && !(gap.length() == 1 && piece(at).length() == 2)) {
        return;
      }
      addCluster(piece(at++), "");
    }
  }

  private void addCluster(String number, String suffix) {
    String name = Vocabulary.cluster(number, suffix);
    found.add(Vocabulary.term(name).orElse(new Term(Sense.MARKER, name, "")));
  }

  /** A lone K or L, where a marker's name is due. */
  private boolean lightChain() {
    boolean due = at == 0 || gapBefore(at).matches(".*[+/&].*");
    boolean numbered = isNumber(at + 1) && piece(at + 1).length() < 3;
    if (!due || !piece(at).matches("(?i)[KL]") || touches(at + 1) || numbered) {
      return false;
    }
    String chain = "K".equalsIgnoreCase(piece(at++)) ? Markers.KAPPA : Markers.LAMBDA;
    found.add(new Term(Sense.MARKER, chain, ""));
    return true;
  }

  /**
   * Passes a word that is in no table. One with digits is a clone, a detector, an isotope or a dye,
   * and so is one before a wavelength.
   */
  private void skipWord() {
    int from = at++;
    while (touches(at) && !("CD".equalsIgnoreCase(piece(at)) && isNumber(at + 1))) {
      at++;
    }
    String word = span(from, at);
    boolean harmless =
        word.chars().anyMatch(Character::isDigit)
            || WAVELENGTH.matcher(piece(at)).matches()
            || (HARDWARE.matcher(word).matches() && !"L".equalsIgnoreCase(word));
    skipped |= !HARDWARE.matcher(word).matches();
    if (!harmless) {
      strange.add(word);
    }
  }

  private String piece(int index) {
    return index < pieces.size() ? pieces.get(index).group() : "";
  }

  private boolean isNumber(int index) {
    return index < pieces.size() && Character.isDigit(piece(index).charAt(0));
  }

  private String span(int from, int to) {
    return text.substring(pieces.get(from).start(), pieces.get(to - 1).end());
  }

  private String gapBefore(int index) {
    return text.substring(pieces.get(index - 1).end(), pieces.get(index).start());
  }

  private boolean touches(int index) {
    return index > 0 && index < pieces.size() && gapBefore(index).isEmpty();
  }
}
