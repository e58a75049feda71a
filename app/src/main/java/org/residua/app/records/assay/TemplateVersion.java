package org.residua.app.records.assay;

import java.time.Instant;
import org.residua.engine.layout.Template;

/** One saved version of an assay's template. */
public record TemplateVersion(int number, String author, Instant saved, Template template) {
  /** Before any has been saved. */
  public static final TemplateVersion NONE =
      new TemplateVersion(0, "", Instant.EPOCH, Template.NONE);
}
