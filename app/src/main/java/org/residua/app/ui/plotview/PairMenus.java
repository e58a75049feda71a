package org.residua.app.ui.plotview;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import org.residua.app.plot.Channels;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Scope;
import org.residua.engine.panel.PanelChannel;

/** The menus that change a dot plot's channels and events. */
public final class PairMenus {
  private PairMenus() {}

  /** In the order that {@link PlotView#offer} wants. */
  public static List<MenuItem> of(Channels channels, Pair now, Consumer<Pair> changed) {
    Menu across = new Menu("X axis");
    Menu up = new Menu("Y axis");
    for (PanelChannel channel : channels.panel().channels()) {
      int index = channel.index();
      String title = channels.title(index);
      across.getItems().add(item(title, new Pair(index, now.y(), now.scope()), now, changed));
      up.getItems().add(item(title, new Pair(now.x(), index, now.scope()), now, changed));
    }
    Menu events = new Menu("Events");
    for (Scope scope : Scope.values()) {
      events.getItems().add(item(scope.title(), new Pair(now.x(), now.y(), scope), now, changed));
    }
    return List.of(across, up, events);
  }

  private static MenuItem item(String title, Pair pair, Pair now, Consumer<Pair> changed) {
    RadioMenuItem item = new RadioMenuItem(title);
    item.setMnemonicParsing(false);
    item.setSelected(pair.equals(now));
    item.setOnAction(_ -> changed.accept(pair));
    return item;
  }
}
