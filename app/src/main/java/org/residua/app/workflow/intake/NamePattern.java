package org.residua.app.workflow.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.FileNames;

/** How a lab names its files, such as {@code {patient}_{accession}_{specimen}_*}. */
public final class NamePattern {
  private static final Pattern PIECE = Pattern.compile("\\{([^}]*)}|\\*+|[^{*]");
  private static final int MOST_GAPS = 8;

  private final Pattern form;
  private final List<Field> fields = new ArrayList<>();

  /** Each {fact} stands for its value and * for anything. The extension is left out. */
  public NamePattern(String pattern) {
    StringBuilder regex = new StringBuilder();
    Matcher piece = PIECE.matcher(pattern.replaceFirst("(?i)\\.(fcs|lmd|csv|tsv|txt)$", ""));
    int gaps = 0;
    while (piece.find()) {
      String name = piece.group(1);
      if (name != null) {
        Field field =
            Spellings.fieldNamed(name)
                .orElseThrow(() -> new Refusal("a file-name pattern cannot hold {" + name + "}"));
        fields.add(field);
        regex.append(field.isDate() ? "(\\d{8}|\\d{1,4}[-._]?\\w{1,3}[-._]?\\d{2,4})" : "([^_]+?)");
        gaps++;
      } else if (piece.group().startsWith("*")) {
        regex.append(".*?");
        gaps++;
      } else {
        regex.append(Pattern.quote(piece.group()));
      }
    }
    if (gaps > MOST_GAPS) {
      throw new Refusal("a file-name pattern holds at most " + MOST_GAPS + " facts and stars");
    }
    form = Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE);
  }

  /** What a name says. One that does not fit the pattern in every part says nothing. */
  public Identity read(String fileName, Dates.Order order) {
    Matcher name = form.matcher(FileNames.stem(fileName));
    Identity said = Identity.UNKNOWN;
    if (!name.matches()) {
      return said;
    }
    try {
      for (int i = 0; i < fields.size(); i++) {
        said = said.with(fields.get(i), Spellings.value(fields.get(i), name.group(i + 1), order));
      }
      return said;
    } catch (Refusal _) {
      return Identity.UNKNOWN;
    }
  }
}
