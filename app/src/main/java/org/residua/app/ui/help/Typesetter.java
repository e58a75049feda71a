package org.residua.app.ui.help;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.StrongEmphasis;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.manual.Manual;
import org.residua.app.manual.ManualPage;
import org.residua.app.manual.Topic;
import org.residua.app.ui.widget.Controls;

/**
 * Turns a page's Markdown into controls. A link that leaves the manual is plain text, so that help
 * never reaches for the network.
 *
 * @param marked the words of a search, which stand out
 * @param width the room for a picture
 */
record Typesetter(
    Manual manual,
    Topic here,
    List<Pattern> marked,
    ObservableValue<? extends Number> width,
    Consumer<Topic> go) {

  VBox blocks(List<org.commonmark.node.Node> blocks) {
    return new VBox(10, blocks.stream().map(this::block).toArray(Node[]::new));
  }

  private Node block(org.commonmark.node.Node block) {
    return switch (block) {
      case Heading heading -> Controls.styled(flow(heading), "level-" + heading.getLevel());
      case FencedCodeBlock code -> code(code.getLiteral().stripTrailing());
      case ListBlock list -> list(list);
      case TableBlock table -> table(table);
      default -> flow(block);
    };
  }

  private Node list(ListBlock list) {
    VBox items = new VBox(6);
    for (var item : ManualPage.children(list)) {
      String mark = list instanceof OrderedList ? (items.getChildren().size() + 1) + "." : "•";
      items
          .getChildren()
          .add(
              new HBox(
                  Controls.width(Controls.label(mark), 22),
                  Controls.grow(blocks(ManualPage.children(item)))));
    }
    return items;
  }

  private static Node code(String code) {
    Label text = Controls.grow(Controls.paragraph(code, "code"));
    text.setMaxWidth(Double.MAX_VALUE);
    Runnable copy =
        () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, code));
    return Controls.styled(
        new HBox(8, text, Controls.iconButton("Copy", Feather.COPY, copy)), "listing");
  }

  private Node table(TableBlock table) {
    var rows = ManualPage.within(List.of(table), TableRow.class).map(ManualPage::children).toList();
    GridPane grid = new GridPane();
    for (var row : rows) {
      String style = grid.getRowCount() == 0 ? "head" : "body";
      grid.addRow(
          grid.getRowCount(),
          row.stream().map(cell -> Controls.styled(flow(cell), style)).toArray(Node[]::new));
    }
    // The root of its longest cell: a long column wraps, and a short one keeps its words whole.
    double[] shares =
        IntStream.range(0, grid.getColumnCount())
            .mapToDouble(
                column ->
                    Math.sqrt(
                        rows.stream()
                            .mapToInt(row -> ManualPage.plain(row.get(column)).length())
                            .reduce(4, Math::max)))
            .toArray();
    double whole = Arrays.stream(shares).sum();
    for (double share : shares) {
      ColumnConstraints column = new ColumnConstraints();
      column.setPercentWidth(100 * share / whole);
      grid.getColumnConstraints().add(column);
    }
    return grid;
  }

  private TextFlow flow(org.commonmark.node.Node block) {
    TextFlow flow =
        new TextFlow(
            ManualPage.children(block).stream().flatMap(this::inline).toArray(Node[]::new));
    flow.setMinWidth(0);
    flow.setAccessibleText(ManualPage.plain(block));
    return flow;
  }

  private Stream<Node> inline(org.commonmark.node.Node inline) {
    String words = ManualPage.plain(inline);
    return switch (inline) {
      case Image image -> Stream.of(picture(image, words));
      case Link link ->
          here.follow(link.getDestination())
              .filter(topic -> manual.part(topic).isPresent())
              .map(topic -> Stream.of(link(words, topic)))
              .orElseGet(() -> text(words + " (" + link.getDestination() + ")"));
      case Code _ -> text(words).map(text -> Controls.styled(text, "code"));
      case StrongEmphasis _ ->
          ManualPage.children(inline).stream()
              .flatMap(this::inline)
              .map(text -> Controls.styled(text, "strong"));
      default -> text(words);
    };
  }

  private Node link(String words, Topic topic) {
    Hyperlink link = new Hyperlink(words);
    link.setMnemonicParsing(false);
    link.setOnAction(_ -> go.accept(topic));
    return link;
  }

  private Node picture(Image image, String caption) {
    String file = here.follow(image.getDestination()).orElseThrow().file();
    ImageView picture =
        new ImageView(new javafx.scene.image.Image(Manual.resource(file).toExternalForm(), true));
    picture.setPreserveRatio(true);
    picture.fitWidthProperty().bind(width);
    picture.setAccessibleText(caption);
    return picture;
  }

  private Stream<Node> text(String words) {
    BitSet found = new BitSet();
    marked.stream()
        .flatMap(word -> word.matcher(words).results())
        .forEach(match -> found.set(match.start(), match.end()));
    List<Node> runs = new ArrayList<>();
    int from = 0;
    while (from < words.length()) {
      int next = found.get(from) ? found.nextClearBit(from) : found.nextSetBit(from);
      int to = next < 0 ? words.length() : next;
      runs.add(
          Controls.styled(
              new Text(words.substring(from, to)), found.get(from) ? "found" : "words"));
      from = to;
    }
    return runs.stream();
  }
}
