package org.residua.app.workflow.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.workflow.intake.Spellings;
import org.residua.fcs.Deidentified;
import org.residua.fcs.EventTable;

/** Copies that may leave the lab. Whatever an import would take for an identifier is left out. */
public final class Anonymous {
  /** These point to nobody, and their names and words are also those of gates and stains. */
  private static final Set<Field> IMPERSONAL =
      Set.of(Field.SPECIMEN, Field.PURPOSE, Field.WHITE_COUNT, Field.THERAPY, Field.TIME_POINT);

  private Anonymous() {}

  /** Also without what is known of the sample from elsewhere, such as a sheet. */
  public static EventTable copy(EventTable table, Identity known) {
    EventTable.Builder told = table.toBuilder();
    for (Field field : Field.values()) {
      if (known.has(field) && !IMPERSONAL.contains(field)) {
        told.keyword("PATIENT'S " + field.name(), known.get(field));
      }
    }
    return Deidentified.of(
        told.build(),
        name -> Spellings.field(name).filter(field -> !IMPERSONAL.contains(field)).isPresent());
  }

  /** The first of sample-001.fcs and so on that is free. */
  public static Path nameIn(Path folder) {
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> folder.resolve(String.format(Locale.ROOT, "sample-%03d.fcs", n)))
        .filter(path -> !Files.exists(path))
        .findFirst()
        .orElseThrow();
  }
}
