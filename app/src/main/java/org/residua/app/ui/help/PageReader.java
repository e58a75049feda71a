package org.residua.app.ui.help;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.residua.app.manual.Manual;
import org.residua.app.manual.ManualPage;
import org.residua.app.manual.Topic;
import org.residua.app.ui.widget.Controls;

/** One page of the manual, scrolled to a heading. */
final class PageReader extends ScrollPane {
  private static final double WIDEST = 900;
  private static final double MARGINS = 44;

  private final VBox page = Controls.styled(new VBox(18), "manual");

  /** Stays at the top while pictures load above it, until the reader scrolls. */
  private Optional<Node> pinned = Optional.empty();

  PageReader() {
    page.setMaxWidth(WIDEST);
    setContent(page);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setFocusTraversable(true);
    setAccessibleText("The manual's page");
    page.heightProperty().subscribe(this::keepPinned);
    viewportBoundsProperty().map(room -> room.getHeight()).subscribe(this::keepPinned);
    List.of(ScrollEvent.SCROLL, MouseEvent.MOUSE_PRESSED, KeyEvent.KEY_PRESSED)
        .forEach(input -> addEventFilter(input, _ -> pinned = Optional.empty()));
  }

  void show(Manual manual, Topic topic, List<Pattern> marked, Consumer<Topic> go) {
    var width = widthProperty().map(room -> Math.clamp(room.doubleValue(), 200, WIDEST) - MARGINS);
    Typesetter typesetter = new Typesetter(manual, topic, marked, width, go);
    List<ManualPage.Part> parts = manual.page(topic).orElseThrow().parts();
    page.getChildren()
        .setAll(parts.stream().map(part -> typesetter.blocks(part.blocks())).toList());
    Node target = page.getChildren().get(parts.indexOf(manual.part(topic).orElseThrow()));
    // Room below the last heading, so that it too can come to the top.
    Region tail = new Region();
    tail.prefHeightProperty().bind(heightProperty().multiply(0.7));
    page.getChildren().add(tail);
    pinned = Optional.of(target);
    target.layoutYProperty().subscribe(this::keepPinned);
    keepPinned();
  }

  private void keepPinned() {
    double hidden = page.getHeight() - getViewportBounds().getHeight();
    pinned.ifPresent(part -> setVvalue(hidden > 0 ? Math.min(1, part.getLayoutY() / hidden) : 0));
  }
}
