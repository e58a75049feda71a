package org.residua.app.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Block;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** One Markdown file, cut at its headings. */
public record ManualPage(String file, List<Part> parts) {
  private static final Parser PARSER =
      Parser.builder().extensions(List.of(TablesExtension.create())).build();

  /** A heading and the blocks up to the next one, which begin with the heading itself. */
  public record Part(Topic topic, String heading, List<Node> blocks, String text) {}

  static ManualPage parse(String file, String markdown) {
    List<List<Node>> runs = new ArrayList<>();
    for (Node block : children(PARSER.parse(markdown))) {
      if (runs.isEmpty() || block instanceof Heading) {
        runs.add(new ArrayList<>());
      }
      runs.getLast().add(block);
    }
    IdGenerator anchors = IdGenerator.builder().build();
    List<Part> parts = new ArrayList<>();
    for (List<Node> run : runs) {
      String heading = plain(run.getFirst());
      String text = run.stream().skip(1).map(ManualPage::plain).collect(Collectors.joining(" "));
      parts.add(
          new Part(new Topic(file, anchors.generateId(heading)), heading, List.copyOf(run), text));
    }
    return new ManualPage(file, List.copyOf(parts));
  }

  public String title() {
    return parts.getFirst().heading();
  }

  /** Every node of a kind, such as the links, in reading order. */
  public <T extends Node> List<T> all(Class<T> kind) {
    return parts.stream().flatMap(part -> within(part.blocks(), kind)).toList();
  }

  public static <T extends Node> Stream<T> within(List<Node> nodes, Class<T> kind) {
    return nodes.stream()
        .flatMap(
            node ->
                kind.isInstance(node) ? Stream.of(kind.cast(node)) : within(children(node), kind));
  }

  public static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  /** A node's words on one line, without the addresses of its links. */
  public static String plain(Node node) {
    return switch (node) {
      case Text text -> text.getLiteral();
      case Code code -> code.getLiteral();
      case FencedCodeBlock code -> code.getLiteral().strip().replace('\n', ' ');
      case SoftLineBreak _ -> " ";
      default -> {
        Node first = node.getFirstChild();
        boolean apart =
            first instanceof Block
                || node instanceof TableRow
                || first instanceof TableRow
                || node instanceof TableBlock;
        yield children(node).stream()
            .map(ManualPage::plain)
            .collect(Collectors.joining(apart ? " " : ""));
      }
    };
  }
}
