package org.residua.app.ui.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;

/** Good news shows in the status bar and fades. A failure stays over the screen until dismissed. */
public final class Notices {
  private static final int MOST = 3;

  private final VBox stack = Controls.styled(new VBox(8), "notices");
  private final Deque<Node> unseen = new ArrayDeque<>();

  private final Label news = Controls.label("", "news", Tone.GOOD.style());
  private final PauseTransition fading = new PauseTransition(javafx.util.Duration.seconds(5));

  Notices() {
    news.setGraphic(new FontIcon(Tone.GOOD.icon()));
    Controls.when(news.textProperty().isNotEmpty(), Tables.tipping(news));
    fading.setOnFinished(_ -> news.setText(""));
    stack.setPickOnBounds(false);
    stack.setMaxSize(520, Region.USE_PREF_SIZE);
    // Away from the side panel, whose foot holds Submit and Sign.
    StackPane.setAlignment(stack, Pos.BOTTOM_CENTER);
  }

  /** Confirms something that the user asked for. */
  public void done(String message) {
    news.setText(message);
    fading.playFromStart();
  }

  /** Tells of something that needs the user's attention. */
  public void warn(String title, String message) {
    keep(notice(Tone.CAUTION, title, message));
  }

  /** Says what went wrong with a piece of work, such as "Screening tube.fcs", and what to do. */
  public void failed(String work, Throwable failure) {
    keep(notice(Tone.ALERT, work + " failed", Advice.on(failure)));
  }

  Node news() {
    return news;
  }

  Node view() {
    return stack;
  }

  private void keep(Node notice) {
    boolean repeated =
        Stream.concat(stack.getChildren().stream(), unseen.stream())
            .anyMatch(other -> other.getAccessibleText().equals(notice.getAccessibleText()));
    if (!repeated) {
      (stack.getChildren().size() < MOST ? stack.getChildren() : unseen).add(notice);
    }
  }

  private void dismiss(Node notice) {
    if (stack.getChildren().remove(notice) && !unseen.isEmpty()) {
      stack.getChildren().add(unseen.remove());
    }
  }

  private Node notice(Tone tone, String title, String message) {
    VBox words = new VBox(3, Controls.paragraph(title, "strong"), Controls.paragraph(message));
    HBox notice = Controls.row(new FontIcon(tone.icon()), Controls.grow(words));
    notice.getChildren().add(Controls.iconButton("Dismiss", Feather.X, () -> dismiss(notice)));
    notice.setAccessibleText(title + ". " + message);
    return Controls.styled(notice, "notice", tone.style());
  }
}
