package org.residua.app.records.staff;

import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;

/** The stored settings, which every PC of a lab shares. */
public final class Settings {
  private final Database database;

  public Settings(Database database) {
    this.database = database;
  }

  public LabSettings read() {
    return database.read(Settings::read);
  }

  /** Changes all of these or none. */
  public LabSettings change(Session session, Map<Setting, String> changes) {
    session.require("change the settings", Role.ADMINISTRATOR);
    return database.change(
        session.login(),
        change -> {
          LabSettings before = read(change.handle());
          LabSettings after = before.with(changes);
          for (Setting setting : Setting.values()) {
            if (!before.get(setting).equals(after.get(setting))) {
              write(change, setting, before.get(setting), after.get(setting));
            }
          }
          return after;
        });
  }

  public static LabSettings read(Handle handle) {
    return new LabSettings(
        handle
            .select("SELECT name, content FROM setting")
            .map((row, _) -> Map.entry(Setting.named(row.getString(1)), row.getString(2)))
            .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static void write(Change change, Setting setting, String before, String value) {
    change.run("DELETE FROM setting WHERE name = ?", setting.key());
    change.run("INSERT INTO setting VALUES (?, ?)", setting.key(), value);
    boolean file = setting == Setting.LAB_LOGO && !value.isEmpty();
    change.audit(
        "setting changed",
        setting.key() + ": '" + before + "' to '" + value + "'",
        file ? new String[] {value} : new String[0]);
  }
}
