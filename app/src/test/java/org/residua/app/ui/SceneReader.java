package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.stage.Stage;

/** Reads what a window shows. Everything here is called on the FX thread. */
final class SceneReader {
  private final Stage stage;
  private String lastNews = "";

  SceneReader(Stage stage) {
    this.stage = stage;
  }

  Stream<Parent> layOut() {
    List<Parent> root =
        Stream.of(stage).filter(Stage::isShowing).map(shown -> shown.getScene().getRoot()).toList();
    root.forEach(Parent::applyCss);
    root.forEach(Parent::layout);
    return root.stream();
  }

  /** News fades after some seconds, which a slow machine can spend on one step. */
  void keepNews() {
    ((Labeled) stage.getScene().lookup(".news"))
        .textProperty()
        .subscribe(news -> lastNews = news.isEmpty() ? lastNews : news);
  }

  <T> Stream<T> shown(Class<T> kind) {
    return layOut().flatMap(SceneReader::visible).filter(kind::isInstance).map(kind::cast);
  }

  String words() {
    Stream<String> labels =
        shown(Labeled.class)
            .filter(label -> !label.getStyleClass().contains("news"))
            .map(Labeled::getText)
            .filter(Objects::nonNull);
    return Stream.concat(labels, Stream.of(lastNews)).collect(Collectors.joining("\n"));
  }

  /** Use the node in the same turn, so that no screen is rebuilt in between. */
  Node lastNamed(String name, Predicate<Node> kind) {
    List<Node> named = shown(Node.class).filter(kind.and(node -> named(node, name))).toList();
    assertThat(named).as(() -> "'" + name + "' among:\n" + words()).isNotEmpty();
    return named.getLast();
  }

  private static boolean named(Node node, String name) {
    return name.equals(node.getAccessibleText())
        || (node instanceof Labeled label && name.equals(label.getText()));
  }

  private static Stream<Node> visible(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    List<Node> children =
        node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
    return Stream.concat(Stream.of(node), children.stream().flatMap(SceneReader::visible));
  }
}
