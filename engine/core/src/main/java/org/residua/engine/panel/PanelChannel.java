package org.residua.engine.panel;

import java.util.List;
import org.residua.fcs.Channel;

/**
 * One channel as the panel understands it.
 *
 * @param index its position in the table
 * @param markers canonical names; several on a shared detector, none unless the role is MARKER
 * @param dye the canonical name of its fluorochrome, or empty
 */
public record PanelChannel(
    int index, Channel channel, ChannelRole role, List<String> markers, String dye) {
  public PanelChannel {
    markers = List.copyOf(markers);
  }

  /** What it is used as, in the words that a correction takes: CD19, CD4+CD20, FSC-A, Unused. */
  public String use() {
    return role == ChannelRole.MARKER ? String.join("+", markers) : role.title();
  }

  /** For an axis: its use, or the file's own words for a channel that has none. */
  public String title() {
    return role == ChannelRole.OTHER ? channel.title() : use();
  }

  /** For a message, as in FL3-A ("CD19 ECD"). */
  public String described() {
    return channel.labelled() ? channel.name() + " (\"" + channel.label() + "\")" : channel.name();
  }

  /** A question about it alone, whose first sentence goes on from its name. */
  public ChannelQuestion question(String doubt) {
    return new ChannelQuestion(List.of(index), described() + " " + doubt);
  }

  PanelChannel unused() {
    return new PanelChannel(index, channel, ChannelRole.OTHER, List.of(), dye);
  }
}
