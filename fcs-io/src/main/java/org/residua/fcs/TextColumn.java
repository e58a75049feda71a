package org.residua.fcs;

import java.util.List;

/** A column of words, such as population names, with one value per event. */
public record TextColumn(String name, List<String> values) {
  public TextColumn {
    values = List.copyOf(values);
  }
}
