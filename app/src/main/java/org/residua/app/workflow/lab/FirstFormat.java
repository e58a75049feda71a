package org.residua.app.workflow.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.Immunophenotype;
import org.residua.engine.tree.LightChains;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationSummary;

/** Reads format 1 of an automatic result, which kept one set of events for each role. */
final class FirstFormat {
  static final List<String> FILES =
      List.of("cll.bits", "unexplained.bits", "normal-b.bits", "t-cells.bits");

  /** What each of the files holds. */
  static final List<PopulationSummary> POPULATIONS =
      List.of(named("CLL"), named("ABNORMAL_B"), named("NORMAL_B"), named("T_CELLS"));

  private FirstFormat() {}

  /** Rewrites a header's populations in today's form. */
  static void upgradePopulations(JsonNode header) {
    for (JsonNode entry : header.path("populations")) {
      ObjectNode old = (ObjectNode) entry;
      PopulationSummary kind = named(old.remove("kind").asText());
      String words = old.remove("lightChain").asText();
      LightChains chains =
          Arrays.stream(LightChains.values())
              .filter(each -> each.words().equals(words))
              .findFirst()
              .orElse(LightChains.UNKNOWN);
      JsonNode markers = old.remove("phenotype");
      old.put("name", kind.name()).put("role", kind.role().name());
      old.putObject("phenotype").put("lightChains", chains.name()).set("markers", markers);
    }
  }

  /** With the rest of the leukocytes, of which only counts were kept, and nothing empty. */
  static List<FoundPopulation> completed(
      List<FoundPopulation> stored, Sample sample, BitSet leukocytes) {
    List<FoundPopulation> all = new ArrayList<>(stored);
    BitSet rest =
        EventSets.without(leukocytes, EventSets.union(all.stream().map(FoundPopulation::events)));
    if (sample.panel().sideScatter().isPresent()) {
      BitSet myeloid = EventSets.both(rest, sample.myeloid());
      all.add(found("MYELOID", myeloid));
      all.add(found("OTHER_LYMPHOCYTES", EventSets.without(rest, myeloid)));
    }
    all.removeIf(each -> each.events().isEmpty());
    return all;
  }

  /** A suspect population's flag now comes from its cells. */
  static List<Flag> withoutSuspects(List<Flag> flags) {
    return flags.stream().filter(flag -> flag.kind() != Flag.Kind.ABNORMAL_B_CELLS).toList();
  }

  private static FoundPopulation found(String kind, BitSet events) {
    return new FoundPopulation(named(kind).name(), named(kind).role(), events);
  }

  private static PopulationSummary named(String kind) {
    return switch (kind) {
      case "CLL" -> named(FoundPopulation.CLL, PopulationRole.CLL);
      case "ABNORMAL_B" -> named(FoundPopulation.SUSPECT, PopulationRole.SUSPECT);
      case "NORMAL_B" -> named(FoundPopulation.NORMAL_B, PopulationRole.NORMAL_B);
      case "B_PRECURSORS" -> named("B precursors and plasmablasts", PopulationRole.NORMAL_B);
      case "T_CELLS" -> named("T cells", PopulationRole.T_CELLS);
      case "MYELOID" -> named("Granulocytes and monocytes", PopulationRole.MYELOID);
      default -> named("Other lymphocytes", PopulationRole.OTHER_LYMPHOCYTES);
    };
  }

  private static PopulationSummary named(String name, PopulationRole role) {
    return new PopulationSummary(name, role, 0, Immunophenotype.NONE);
  }
}
