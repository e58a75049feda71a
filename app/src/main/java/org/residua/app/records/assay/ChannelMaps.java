package org.residua.app.records.assay;

import org.residua.app.records.ledger.Requeue;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Json;
import org.residua.engine.panel.ChannelMap;

/** The lab's corrections to which channel is which marker, asked for once for each panel. */
public final class ChannelMaps {
  private final Database database;

  public ChannelMaps(Database database) {
    this.database = database;
  }

  /** The corrections for a {@link ChannelMap#panelId panel}. */
  public ChannelMap of(String panel) {
    return database
        .read(
            handle ->
                handle
                    .select("SELECT content FROM channel_map WHERE panel = ?", panel)
                    .mapTo(String.class)
                    .findOne())
        .map(content -> Json.read(content, ChannelMap.class))
        .orElse(ChannelMap.NONE);
  }

  /**
   * Holds for every later screening. Analyses already made keep the map that they used, but
   * untouched cases that waited for it are queued again.
   */
  public void put(Session session, String panel, ChannelMap map) {
    session.require("change a channel map");
    database.apply(
        session.login(),
        change -> {
          change.run("DELETE FROM channel_map WHERE panel = ?", panel);
          change.run("INSERT INTO channel_map VALUES (?, ?)", panel, Json.write(map));
          change.audit("channel map set", panel + ": " + map.uses());
          Requeue.unclear(change, panel);
        });
  }
}
