package org.residua.app.records.signing;

import java.util.List;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.Refusal;

/** The lab's saved phrases, and the report template of each assay. */
public final class HouseStyle {
  private static final int MOST_PHRASES = 200;

  private final Database database;

  public HouseStyle(Database database) {
    this.database = database;
  }

  /** In alphabetical order. */
  public List<String> phrases() {
    return database
        .read(handle -> handle.select("SELECT content FROM phrase").mapTo(String.class).list())
        .stream()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .toList();
  }

  public void addPhrase(Session session, String words) {
    session.require("save a phrase", Role.REVIEWER);
    String phrase = Refusal.required(words, "a phrase");
    database.apply(
        session.login(),
        change -> {
          change.run("DELETE FROM phrase WHERE content = ?", phrase);
          if (change.handle().select("SELECT count(*) FROM phrase").mapTo(int.class).one()
              >= MOST_PHRASES) {
            throw new Refusal("a lab can save " + MOST_PHRASES + " phrases; remove one first");
          }
          change.insert("phrase", "content", phrase);
          change.audit("phrase saved", phrase);
        });
  }

  public void removePhrase(Session session, String phrase) {
    session.require("remove a phrase", Role.REVIEWER);
    database.apply(
        session.login(),
        change -> {
          if (change.handle().execute("DELETE FROM phrase WHERE content = ?", phrase) == 0) {
            throw new Refusal("the lab has no such phrase");
          }
          change.audit("phrase removed", phrase);
        });
  }

  /** The name is empty for tubes that no assay's model screened. */
  public ReportTemplate template(String assay) {
    return database
        .read(
            h ->
                h.select("SELECT content FROM report_template WHERE assay = ?", assay)
                    .mapTo(String.class)
                    .findOne())
        .map(json -> Json.read(json, ReportTemplate.class))
        .orElse(ReportTemplate.STANDARD);
  }

  public void setTemplate(Session session, String assay, ReportTemplate template) {
    session.require("change a report template", Role.REVIEWER, Role.ADMINISTRATOR);
    String json = Json.write(template);
    database.apply(
        session.login(),
        change -> {
          change.run("DELETE FROM report_template WHERE assay = ?", assay);
          change.run("INSERT INTO report_template VALUES (?, ?)", assay, json);
          change.audit("report template changed", (assay + " " + json).strip());
        });
  }
}
