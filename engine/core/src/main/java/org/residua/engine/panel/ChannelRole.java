package org.residua.engine.panel;

/** What a channel is used as. A scatter that names no pulse measure counts as an area. */
public enum ChannelRole {
  FSC_A("FSC-A"),
  FSC_H("FSC-H"),
  FSC_W("FSC-W"),
  SSC_A("SSC-A"),
  SSC_H("SSC-H"),
  SSC_W("SSC-W"),
  TIME("Time"),
  MARKER("Marker"),
  /** A label, a row number, an unused detector, or a second copy of another channel. */
  OTHER("Unused");

  private final String title;

  ChannelRole(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public boolean isScatter() {
    return this != TIME && this != MARKER && this != OTHER;
  }
}
