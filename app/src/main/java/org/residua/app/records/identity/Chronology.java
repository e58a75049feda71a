package org.residua.app.records.identity;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.List;

/** A patient is born, a sample is drawn, received and run, and none of that lies in the future. */
final class Chronology {
  private static final List<Field> ORDER = List.of(Field.BORN, Field.COLLECTED, Field.RECEIVED);

  /**
   * CLL is a disease of adults, so a younger patient is most likely a year of the wrong century.
   */
  private static final int YOUNGEST = 18;

  private static final int OLDEST = 115;
  private static final int LONGEST_STORAGE_YEARS = 40;

  /** Short of a year, since a wrong clock most often has the wrong year. */
  private static final int WRONG_YEAR_DAYS = 300;

  private Chronology() {}

  static List<Mismatch> doubts(Identity who, Acquisition run, LocalDate today) {
    List<Mismatch> found = new ArrayList<>();
    List<Field> known = ORDER.stream().filter(who::has).toList();
    for (int i = 0; i < known.size(); i++) {
      Field field = known.get(i);
      if (day(who, field).isAfter(today)) {
        found.add(doubt(Mismatch.Reach.NONE, who, field, "future", "lies in the future"));
      } else if (i > 0 && day(who, field).isBefore(day(who, known.get(i - 1)))) {
        String step = known.get(i - 1) == Field.BORN ? "birth" : "collection";
        String words = "is before the " + step + ", on " + who.get(known.get(i - 1));
        found.add(doubt(Mismatch.Reach.NONE, who, field, "order", words));
      }
    }
    return found.isEmpty() ? unlikely(who, run, today) : found;
  }

  /** What could be true, as a cytometer's clock can be wrong and samples can be frozen. */
  private static List<Mismatch> unlikely(Identity who, Acquisition run, LocalDate today) {
    List<Mismatch> found = new ArrayList<>();
    LocalDateTime time = run.time();
    if (time != null && time.toLocalDate().isAfter(today.plusDays(WRONG_YEAR_DAYS))) {
      found.add(
          new Mismatch(
              Mismatch.Reach.CASE,
              "clock " + time,
              "The tube was run on %s, so the cytometer's clock or this PC's is wrong"
                  .formatted(time.toLocalDate())));
    }
    for (Field field : List.of(Field.COLLECTED, Field.RECEIVED)) {
      LocalDate day = who.date(field).orElse(null);
      if (day != null && time != null && day.isAfter(time.toLocalDate()) && found.isEmpty()) {
        String words = "is after the tube was run, on " + time.toLocalDate();
        found.add(doubt(Mismatch.Reach.CASE, who, field, "run", words));
      } else if (day != null && day.isBefore(today.minusYears(LONGEST_STORAGE_YEARS))) {
        String words = "is more than " + LONGEST_STORAGE_YEARS + " years ago";
        found.add(doubt(Mismatch.Reach.CASE, who, field, "old", words));
      }
    }
    if (who.has(Field.BORN)) {
      LocalDate drawn = who.date(Field.COLLECTED).orElse(today);
      int age = Period.between(day(who, Field.BORN), drawn).getYears();
      if (age > OLDEST || (age < YOUNGEST && who.purpose() != Purpose.CONTROL)) {
        found.add(doubt(Mismatch.Reach.CASE, who, Field.BORN, "age", "gives an age of " + age));
      }
    }
    return found;
  }

  private static LocalDate day(Identity who, Field field) {
    return who.date(field).orElseThrow();
  }

  private static Mismatch doubt(
      Mismatch.Reach reach, Identity who, Field field, String rule, String words) {
    return new Mismatch(
        reach,
        String.join(" ", rule, field.name(), who.get(field)),
        field.label() + ": " + who.get(field) + " " + words);
  }
}
