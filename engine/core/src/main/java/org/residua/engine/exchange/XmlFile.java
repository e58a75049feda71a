package org.residua.engine.exchange;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.residua.engine.gate.Strategy;
import org.residua.fcs.BadFileException;

/** Reads XML that nobody vouches for: no DTD, no entity, and no more than a real file needs. */
final class XmlFile {
  private static final long MOST_BYTES = 256L << 20;
  private static final int MOST_ELEMENTS = 3_000_000;
  private static final int MOST_CHILDREN = 50_000;

  /** FlowJo takes two levels for each level of gates. */
  private static final int DEEPEST = 2 * Strategy.DEEPEST + 40;

  /** Plots, tables and page layouts, which are most of a workspace and say nothing of its gates. */
  private static final Set<String> SKIPPED =
      Set.of("Graph", "LayoutEditor", "TableEditor", "worksheets", "statistics_calculations");

  private final Path file;
  private final XMLStreamReader xml;
  private int elements;

  private XmlFile(Path file, XMLStreamReader xml) {
    this.file = file;
    this.xml = xml;
  }

  /** The root, with its namespace as the attribute {@code xmlns}. */
  static XmlElement read(Path file) {
    try {
      BasicFileAttributes seen = Files.readAttributes(file, BasicFileAttributes.class);
      if (!seen.isRegularFile()) {
        throw new BadFileException(file, seen.isDirectory() ? "is a folder" : "is not a file");
      }
      if (seen.size() == 0 || seen.size() > MOST_BYTES) {
        throw new BadFileException(
            file,
            seen.size() == 0 ? "the file is empty" : "too large: the limit for gates is 256 MB");
      }
      try (InputStream in = Files.newInputStream(file)) {
        return new XmlFile(file, factory().createXMLStreamReader(in)).root();
      }
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
      String cause = Objects.toString(e.getMessage(), "").replaceFirst("(?s).*Message: ", "");
      throw new BadFileException(
          file,
          "is not XML, or is damaged or cut short, at line %d: %.200s".formatted(line, cause),
          e);
    }
  }

  private static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    // The JDK's own limits would refuse 50 levels of gates, or a workspace with many an "&amp;".
    for (String limit :
        List.of("maxElementDepth", "totalEntitySizeLimit", "maxGeneralEntitySizeLimit")) {
      factory.setProperty("jdk.xml." + limit, 0);
    }
    return factory;
  }

  private XmlElement root() throws XMLStreamException {
    while (xml.next() != XMLStreamConstants.START_ELEMENT) {
      if (xml.getEventType() == XMLStreamConstants.DTD) {
        throw new BadFileException(
            file, "has a DOCTYPE, which no gate file needs and which is not read, for safety");
      }
    }
    XmlElement root = element(1, true);
    while (xml.hasNext()) {
      xml.next();
    }
    return root;
  }

  private XmlElement element(int depth, boolean kept) throws XMLStreamException {
    if (depth > DEEPEST) {
      throw new BadFileException(file, "is nested too deeply: the limit is 100 levels of gates");
    }
    String name = xml.getLocalName();
    int line = xml.getLocation().getLineNumber();
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; kept && i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    if (depth == 1) {
      attributes.put("xmlns", Objects.toString(xml.getNamespaceURI(), ""));
    }
    List<XmlElement> children = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    while (xml.next() != XMLStreamConstants.END_ELEMENT) {
      if (xml.isStartElement()) {
        boolean wanted = kept && !SKIPPED.contains(xml.getLocalName());
        XmlElement child = element(depth + 1, wanted);
        if (wanted) {
          children.add(child);
          count(children.size());
        }
      } else if (kept && xml.isCharacters() && !xml.isWhiteSpace()) {
        text.append(xml.getText());
      }
    }
    return new XmlElement(
        name, line, Map.copyOf(attributes), text.toString().strip(), List.copyOf(children));
  }

  private void count(int siblings) {
    if (++elements > MOST_ELEMENTS || siblings > MOST_CHILDREN) {
      throw new BadFileException(
          file, "too large: the limits are 5,000 gates for a tube, and 3,000,000 XML elements");
    }
  }
}
