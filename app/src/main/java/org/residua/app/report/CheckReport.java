package org.residua.app.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.residua.app.plot.CheckPlots;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.VirtualResult;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.check.TubeRate;

/** An assay's check as check.pdf and check.json. */
public record CheckReport(String title, AssayModel model, AssayCheck check) {
  private static final int FORMAT = 1;
  private static final double CHART = 220;

  public byte[] pdf() {
    PagedPdf pages =
        PagedPdf.titled("Assay check", title + " (" + model.id() + ")")
            .banner("SIMULATION from the lab's own cells: this is not a validation");
    pages.paragraph(CheckWording.summary(check));
    CheckWording.cautions(model, check).forEach(pages::paragraph);
    pages.heading("Clear tubes").table(CheckWording.CLEAR_HEADER, CheckWording.clearRows(check));
    for (AssayCheck.Source specimen : check.sources()) {
      pages
          .heading("Tubes with a clone: " + specimen.title().toLowerCase(Locale.ROOT), 2.3 * CHART)
          .plots(CheckPlots.detection(check, specimen), 2, CHART)
          .table(CheckWording.CLONE_HEADER, CheckWording.cloneRows(check, specimen));
    }
    pages
        .facts(
            "Method",
            List.of(
                List.of("Trained on", ModelWording.trainedOn(model)),
                List.of("Channels", String.join(", ", model.axes().names())),
                List.of("Software", Product.nameAndVersion())))
        .note(CheckWording.method());
    model.origin().notes().forEach(pages::note);
    return pages.finish();
  }

  /** Rates are shares from 0 to 1. */
  public byte[] json() throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    ObjectNode all =
        mapper
            .createObjectNode()
            .put("format", FORMAT)
            .put("assay", title)
            .put("model", model.id())
            .put("simulation", true)
            .put("summary", CheckWording.summary(check))
            .put("tubes", check.tubes().size())
            .put("donors", check.donors());
    ArrayNode clear = all.putArray("clear");
    ArrayNode detection = all.putArray("detection");
    ArrayNode overall = all.putArray("allLevels");
    for (AssayCheck.Source specimen : check.sources()) {
      check.clear(specimen).ifPresent(row -> write(row, clear.addObject()));
      for (VirtualResult.Planted clone : CheckWording.CLONES) {
        check.pooled(specimen, clone).ifPresent(row -> write(row, overall.addObject()));
        check.byLevel(specimen, clone).forEach(row -> write(row, detection.addObject()));
      }
    }
    CheckWording.cautions(model, check).forEach(all.putArray("cautions")::add);
    all.put("software", Product.nameAndVersion()).put("statement", Product.RESEARCH_USE);
    return (mapper.writerWithDefaultPrettyPrinter().writeValueAsString(all) + "\n")
        .getBytes(StandardCharsets.UTF_8);
  }

  private static void write(AssayCheck.ClearTubes row, ObjectNode into) {
    into.put("specimen", id(row.specimen()));
    write(row.review(), into.putObject("review"));
    write(row.falseAlarm(), into.putObject("falseAlarm"));
  }

  private static void write(AssayCheck.CloneTubes row, ObjectNode into) {
    into.put("specimen", id(row.specimen())).put("clone", id(row.kind()));
    if (row.percent() > 0) {
      into.put("percent", row.percent()).put("cells", row.cells() == 0 ? null : row.cells());
    }
    write(row.detected(), into.putObject("detected"));
    write(row.missed(), into.putObject("missed"));
    into.put("toReview", row.reviewed())
        .put("recovery", Double.isNaN(row.recovery()) ? null : row.recovery());
  }

  private static void write(TubeRate rate, ObjectNode into) {
    into.put("value", rate.value())
        .put("low", rate.low())
        .put("high", rate.high())
        .put("count", rate.hits())
        .put("tubes", rate.tubes())
        .put("donors", rate.donors());
  }

  private static String id(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
