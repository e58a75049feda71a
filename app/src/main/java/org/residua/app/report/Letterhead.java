package org.residua.app.report;

import java.util.Locale;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Setting;

/**
 * What a lab puts on all of its reports.
 *
 * @param logo a PNG or JPEG file, or no bytes
 */
public record Letterhead(String name, String address, byte[] logo, Paper paper, String statement) {
  /** For a report made outside any lab. */
  public static Letterhead plain(Paper paper) {
    return new Letterhead("", "", new byte[0], paper, Product.RESEARCH_USE);
  }

  public static Letterhead of(LabSettings settings, byte[] logo) {
    return new Letterhead(
        settings.get(Setting.LAB_NAME),
        settings.get(Setting.LAB_ADDRESS),
        logo,
        Paper.valueOf(settings.get(Setting.PAPER).toUpperCase(Locale.ROOT)),
        statementOf(settings));
  }

  /** The research-use statement, or the one that a validated lab has put in its place. */
  public static String statementOf(LabSettings settings) {
    String own = settings.get(Setting.STATEMENT);
    return own.isEmpty() ? Product.RESEARCH_USE : own;
  }
}
