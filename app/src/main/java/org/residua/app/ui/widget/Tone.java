package org.residua.app.ui.widget;

import java.util.Locale;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/**
 * How much attention something asks for. Each tone has an icon, so colour is never the only cue.
 */
public enum Tone {
  NEUTRAL(Feather.INFO),
  INFO(Feather.INFO),
  GOOD(Feather.CHECK_CIRCLE),
  CAUTION(Feather.ALERT_TRIANGLE),
  ALERT(Feather.ALERT_CIRCLE);

  private final Feather icon;

  Tone(Feather icon) {
    this.icon = icon;
  }

  public Ikon icon() {
    return icon;
  }

  /** The style class that gives a node this tone's colours. */
  public String style() {
    return "tone-" + name().toLowerCase(Locale.ROOT);
  }
}
