package org.residua.app.ui.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;

/** Messages at the window's foot. Good news fades; a failure stays until it is dismissed. */
public final class Notices {
  private static final int MOST = 3;

  private final VBox stack = Controls.styled(new VBox(8), "notices");
  private final Deque<Node> unseen = new ArrayDeque<>();

  Notices() {
    stack.setPickOnBounds(false);
    stack.setMaxSize(420, Region.USE_PREF_SIZE);
    // Away from the side panel, whose foot holds Submit and Sign.
    StackPane.setAlignment(stack, Pos.BOTTOM_CENTER);
  }

  /** Confirms something that the user asked for. */
  public void done(String message) {
    Node notice = notice(Tone.GOOD, message, "");
    stack.getChildren().removeIf(other -> other.getStyleClass().contains(Tone.GOOD.style()));
    stack.getChildren().add(notice);
    PauseTransition pause = new PauseTransition(javafx.util.Duration.seconds(4));
    pause.setOnFinished(_ -> dismiss(notice));
    pause.play();
  }

  /** Tells of something that needs the user's attention. */
  public void warn(String title, String message) {
    keep(notice(Tone.CAUTION, title, message));
  }

  /** Says what went wrong with a piece of work, such as "Screening tube.fcs", and what to do. */
  public void failed(String work, Throwable failure) {
    keep(notice(Tone.ALERT, work + " failed", Advice.on(failure)));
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
    VBox words = new VBox(3, Controls.paragraph(title, "strong"));
    if (!message.isEmpty()) {
      words.getChildren().add(Controls.paragraph(message));
    }
    words.setAlignment(Pos.CENTER_LEFT);
    HBox notice = Controls.row(new FontIcon(tone.icon()), Controls.grow(words));
    if (tone == Tone.GOOD) {
      notice.setMouseTransparent(true);
    } else {
      notice.getChildren().add(Controls.iconButton("Dismiss", Feather.X, () -> dismiss(notice)));
    }
    notice.setAccessibleText(title + ". " + message);
    return Controls.styled(notice, "notice", tone.style());
  }
}
