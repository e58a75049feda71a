package org.residua.engine.exchange;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An element on its way into a Gating-ML file, which the JDK's writer escapes. */
final class XmlDraft {
  private static final String STANDARD = "http://www.isac-net.org/std/Gating-ML/v2.0/";
  private static final List<List<String>> NAMESPACES =
      List.of(
          List.of("gating", "gating"),
          List.of("transforms", "transformations"),
          List.of("data-type", "datatypes"));

  /** XML 1.0 has no way to write these. */
  private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");

  private final String name;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<XmlDraft> children = new ArrayList<>();

  XmlDraft(String name) {
    this.name = name;
  }

  XmlDraft set(String attribute, String value) {
    attributes.put(attribute, UNWRITABLE.matcher(value).replaceAll(" "));
    return this;
  }

  XmlDraft set(String attribute, double value) {
    return set(attribute, Double.toString(value).replace("Infinity", "INF"));
  }

  /** Sets an end or a bound, unless it is the one that its absence means. */
  XmlDraft set(String attribute, double value, double unless) {
    return Double.compare(value, unless) == 0 ? this : set(attribute, value);
  }

  /** A new last child. */
  XmlDraft add(String child) {
    XmlDraft added = new XmlDraft(child);
    children.add(added);
    return added;
  }

  XmlDraft adopt(XmlDraft other) {
    children.addAll(other.children);
    return this;
  }

  String document() {
    StringWriter text = new StringWriter();
    NAMESPACES.forEach(space -> set("xmlns:" + space.getFirst(), STANDARD + space.getLast()));
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      write(xml, "\n");
      xml.writeEndDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private void write(XMLStreamWriter xml, String margin) throws XMLStreamException {
    xml.writeCharacters(margin);
    if (children.isEmpty()) {
      xml.writeEmptyElement(name);
    } else {
      xml.writeStartElement(name);
    }
    for (Map.Entry<String, String> attribute : attributes.entrySet()) {
      xml.writeAttribute(attribute.getKey(), attribute.getValue());
    }
    for (XmlDraft child : children) {
      child.write(xml, margin + "  ");
    }
    if (!children.isEmpty()) {
      xml.writeCharacters(margin);
      xml.writeEndElement();
    }
  }
}
