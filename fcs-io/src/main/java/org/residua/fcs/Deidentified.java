package org.residua.fcs;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * A table with nothing that points to a person, a date, a site or a file. It is built anew from
 * what is known to be needed, since users and vendors invent keywords of their own.
 */
public final class Deidentified {
  static final Pattern SIMULATED = Pattern.compile("RESIDUA.SIMULATED");

  private static final Pattern ALLOWED =
      Pattern.compile("\\$TIMESTEP|RESIDUA_USE_P\\d+|" + SIMULATED);

  /** Keywords whose words are also taken out of names and labels, should they be typed there. */
  private static final Pattern KEYWORDS =
      Pattern.compile(
          ".*(PATIENT|SAMPLE.?(ID|NAME)|CASE|ACCESSION|BARCODE|GUID|USER|MRN|BIRTH|HOSPITAL).*"
              + "|\\$(SRC|SMNO|OP|EXP|CYTSN|DATE|INST)|CYTNUM|@CYTOMETERID|#SAMPLE");

  private static final Pattern COLUMNS =
      Pattern.compile(
          ".*(sample|file|patient|subject|donor|case|accession|birth|date|mrn|hospital).*|id|dob");

  private static final Pattern PERSON = Pattern.compile("(?i)(?!.*(SAMPLE|USER)).*NAME.*|\\$OP");
  private static final Pattern NUMBER = Pattern.compile("\\d{4,}");

  /** Seconds since 1970 pass this; no acquisition lasts so long. */
  private static final float A_DATE = 1e9f;

  /** A column tells of samples, not of cells, if it changes less often than once in so many. */
  private static final int STEADY = 20;

  /** More values than this are a row's number, and nobody's. */
  private static final int MOST_PEOPLE = 200;

  private final EventTable source;
  private final Predicate<String> identifying;

  private Deidentified(EventTable source, Predicate<String> identifying) {
    this.source = source;
    this.identifying = identifying;
  }

  /** Keeps the channels, the events, the matrix, the scale and the kind of cytometer. */
  public static EventTable of(EventTable source) {
    return of(source, _ -> false);
  }

  /** With a test for further names of keywords and columns that hold an identifier. */
  public static EventTable of(EventTable source, Predicate<String> identifying) {
    return new Deidentified(source, identifying).copy();
  }

  private EventTable copy() {
    UnaryOperator<String> clean = secrets().remover();
    EventTable.Builder copy = EventTable.builder("de-identified").scale(source.scale());
    for (int i = 0; i < source.channels().size(); i++) {
      Channel channel = source.channels().get(i);
      boolean blanked = holdsIdentifier(i);
      copy.channel(
          new Channel(
              clean.apply(channel.name()),
              clean.apply(channel.label()),
              blanked ? 1 : channel.range()),
          blanked ? new float[source.events()] : source.column(i));
    }
    source
        .spillover()
        .ifPresentOrElse(copy::spillover, () -> copy.noSpillover(source.spilloverStatus()));
    source.keyword("$CYT").ifPresent(named -> copy.keyword("$CYT", CytometerModel.in(named)));
    source
        .keywords()
        .forEach(
            (name, value) -> {
              if (ALLOWED.matcher(name).matches()) {
                copy.keyword(name, clean.apply(value));
              }
            });
    return copy.build();
  }

  private Secrets secrets() {
    Secrets secrets = new Secrets();
    source
        .keywords()
        .forEach(
            (name, value) -> {
              if (KEYWORDS.matcher(name).matches() || identifying.test(name)) {
                secrets.add(value, PERSON.matcher(name).matches());
              }
            });
    for (TextColumn column : source.textColumns()) {
      if (namesIdentifier(column.name())) {
        column.values().stream()
            .distinct()
            .limit(MOST_PEOPLE)
            .forEach(value -> secrets.add(value, PERSON.matcher(column.name()).matches()));
      }
    }
    for (int i = 0; i < source.channels().size(); i++) {
      if (source.events() > 0 && holdsIdentifier(i)) {
        secrets.add(String.valueOf((long) source.column(i)[0]), false);
      }
    }
    // A file's other words are as likely to be its stains.
    NUMBER
        .matcher(source.name() + " " + source.keyword("$FIL").orElse(""))
        .results()
        .forEach(number -> secrets.add(number.group(), false));
    return secrets;
  }

  private boolean namesIdentifier(String column) {
    return COLUMNS.matcher(column.toLowerCase(Locale.ROOT)).matches() || identifying.test(column);
  }

  /** A numeric column can hold an accession number or a date as well as a keyword can. */
  private boolean holdsIdentifier(int index) {
    Channel channel = source.channels().get(index);
    float[] values = source.column(index);
    return switch (channel.kind()) {
      case TIME -> values.length > 0 && values[0] > A_DATE;
      case FORWARD_SCATTER, SIDE_SCATTER -> false;
      // A label that merely mentions a patient is still a marker's.
      default ->
          namesIdentifier(channel.name()) || identifying.test(channel.label()) || steady(values);
    };
  }

  /** A large whole number that stays the same from cell to cell, whatever its column is called. */
  private static boolean steady(float[] values) {
    int runs = 1;
    for (int i = 0; i < values.length; i++) {
      if (values[i] < 1_000 || values[i] != Math.rint(values[i])) {
        return false;
      }
      runs += i > 0 && values[i] != values[i - 1] ? 1 : 0;
    }
    return runs <= values.length / STEADY;
  }
}
