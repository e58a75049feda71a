package org.residua.engine.panel;

import java.util.List;

/**
 * Something about a file's channels that only the lab can say. A {@link ChannelMap} answers it.
 *
 * @param channels the positions in the table that it is about
 * @param text whole sentences that name the channels and the doubt
 */
public record ChannelQuestion(List<Integer> channels, String text) {
  public ChannelQuestion {
    channels = List.copyOf(channels);
  }
}
