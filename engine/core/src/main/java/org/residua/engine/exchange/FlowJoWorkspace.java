package org.residua.engine.exchange;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Outside;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Shape;
import org.residua.fcs.EventTable;

/** The trees of a FlowJo 10 workspace or template: one for each sample, and one for each group. */
final class FlowJoWorkspace {
  /** What else can lie among a node's populations without being one. */
  private static final Set<String> NOT_POPULATIONS = Set.of("Statistic");

  private final GateDraft draft = new GateDraft();
  private final FlowJoAxes axes;
  private final boolean own;

  /** By path, which is how a Boolean node names what it is made of. */
  private final Map<String, Node> nodes = new LinkedHashMap<>();

  private record Node(XmlElement element, String parent) {}

  private FlowJoWorkspace(
      XmlElement root, Optional<XmlElement> sample, EventTable tube, boolean own) {
    this.own = own;
    List<XmlElement> defaults =
        root.all("Cytometers", "Cytometer", "TransformStore", "MatrixID", "Transforms").toList();
    axes = new FlowJoAxes(sample, defaults, tube, own, draft);
  }

  static List<GateSource> sources(XmlElement root) {
    String version = root.get("flowJoVersion");
    if (version.matches("[1-9]\\..*")
        || root.first("SampleList").or(() -> root.first("Groups")).isEmpty()) {
      throw new IllegalArgumentException(
          "is not a workspace of FlowJo 10; open it in FlowJo 10 and save it again");
    }
    Map<String, XmlElement> samples = new LinkedHashMap<>();
    List<GateSource> ofSamples = new ArrayList<>();
    for (XmlElement sample : root.all("SampleList", "Sample").toList()) {
      XmlElement node = sample.child("SampleNode");
      samples.put(node.get("sampleID"), sample);
      ofSamples.add(source(root, node, Optional.of(sample), Optional.of(clues(sample, node)), 1));
    }
    List<GateSource> sources = new ArrayList<>();
    for (XmlElement group : root.all("Groups", "GroupNode").toList()) {
      Optional<XmlElement> member =
          group
              .all("Group", "SampleRefs", "SampleRef")
              .map(each -> samples.get(each.get("sampleID")))
              .filter(Objects::nonNull)
              .findFirst();
      // A group has no scales of its own. One that is empty, or for the controls, is a last resort.
      boolean inUse = member.isPresent() && !"Compensation".equals(group.get("name"));
      sources.add(
          source(
              root,
              group,
              member.or(() -> samples.values().stream().findFirst()),
              Optional.empty(),
              inUse ? 2 : 0));
    }
    sources.addAll(ofSamples);
    return sources;
  }

  private static GateSource source(
      XmlElement root,
      XmlElement node,
      Optional<XmlElement> sample,
      Optional<TubeClues> clues,
      int preference) {
    return new GateSource(
        node.get("name"),
        clues,
        preference,
        populations(node).findAny().isPresent(),
        (tube, own) -> new FlowJoWorkspace(root, sample, tube, own).read(node));
  }

  private static TubeClues clues(XmlElement sample, XmlElement node) {
    Map<String, String> keywords = keywords(sample);
    String uri = sample.first("DataSet").map(each -> each.get("uri")).orElse("");
    // A plus is itself in a path, as is a percent sign that escapes nothing.
    String path =
        URLDecoder.decode(
            uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"),
            StandardCharsets.UTF_8);
    return new TubeClues(
        List.of(node.get("name"), path, keywords.getOrDefault("$FIL", "")),
        (int) node.number("count", 0),
        keywords.getOrDefault("$BTIM", ""));
  }

  static Map<String, String> keywords(XmlElement sample) {
    Map<String, String> keywords = new HashMap<>();
    sample
        .all("Keywords", "Keyword")
        .forEach(
            each -> keywords.put(each.get("name").toUpperCase(Locale.ROOT), each.get("value")));
    return keywords;
  }

  private static Stream<XmlElement> populations(XmlElement node) {
    return node.all("Subpopulations")
        .flatMap(list -> list.children().stream())
        .filter(each -> !NOT_POPULATIONS.contains(each.name()));
  }

  private GateSet read(XmlElement top) {
    gather(top, Gate.ALL_EVENTS);
    nodes.forEach(
        (path, node) -> {
          draft.add(path, name(node.element), node.parent, () -> shape(path, node));
          draft.count(path, own ? node.element.number("count", -1) : -1);
        });
    return draft.finish();
  }

  private static String name(XmlElement node) {
    return node.get("name").isBlank() ? node.name() : node.get("name");
  }

  private void gather(XmlElement node, String parent) {
    for (XmlElement child : populations(node).toList()) {
      String path = (parent.isEmpty() ? "" : parent + "/") + name(child);
      if (nodes.containsKey(path)) {
        path += " (" + nodes.size() + ")";
      }
      nodes.put(path, new Node(child, parent));
      gather(child, path);
    }
  }

  private Shape shape(String path, Node node) {
    XmlElement element = node.element;
    String[] terms =
        element
            .all("Dependents", "Dependent")
            .map(each -> resolve(each.get("name"), node.parent))
            .toArray(String[]::new);
    return switch (element.name()) {
      case "Population" -> region(path, element);
      case "AndNode" -> Combination.and(terms);
      case "OrNode" -> Combination.or(terms);
      // It keeps a copy of its gate, which outlasts the population that it was made from.
      case "NotNode" ->
          element.first("Gate").isPresent() && (terms.length == 0 || !nodes.containsKey(terms[0]))
              ? new Outside(region(path, element))
              : Combination.not(terms);
      default ->
          throw new IllegalArgumentException(
              "it is a " + element.name() + ", which FlowJo works out and does not draw");
    };
  }

  private String resolve(String written, String parent) {
    String path = written.replaceFirst("^/", "");
    return nodes.containsKey(path) || !nodes.containsKey(parent + "/" + path)
        ? path
        : parent + "/" + path;
  }

  private Region region(String path, XmlElement population) {
    XmlElement gate =
        population
            .all("Gate")
            .flatMap(each -> each.children().stream())
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("it has no shape, as when a plugin made it"));
    return FlowJoShapes.read(gate, axes, remark -> draft.note(path + " " + remark));
  }
}
