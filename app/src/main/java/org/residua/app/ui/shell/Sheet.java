package org.residua.app.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;

/** A dialog inside the window. It takes all input until it closes, and blocks no thread. */
public final class Sheet {
  static final String LOCKING = "opaque";

  private final Shell shell;
  private final VBox box;
  private final StackPane veil;
  private final HBox buttons = Controls.row(Controls.spacer());
  private final Label problem = Controls.callout("", Tone.ALERT);
  private final BooleanProperty busy = new SimpleBooleanProperty();
  private final Button cancel = Controls.button("Cancel", this::close);
  private ObservableValue<Boolean> ready = new SimpleBooleanProperty(true);
  private Runnable onClose = () -> {};
  private @Nullable Button main;
  private @Nullable Node focusBefore;

  Sheet(Shell shell, String title, Node... content) {
    this.shell = shell;
    VBox body = new VBox(12, content);
    body.setMinHeight(0);
    Controls.when(problem.textProperty().isNotEmpty(), problem);
    box = new VBox(14, Controls.paragraph(title, "heading"), Controls.grow(body), problem, buttons);
    box.setAccessibleRole(AccessibleRole.DIALOG);
    box.setAccessibleText(title);
    box.setMaxSize(480, Region.USE_PREF_SIZE);
    box.setMinSize(0, 0);
    buttons.getChildren().add(cancel);
    cancel.disableProperty().bind(busy);
    veil = Controls.styled(new StackPane(Controls.styled(box, "sheet")), "veil");
    veil.setUserData(this);
    veil.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ESCAPE && cancel.isVisible()) {
            cancel.fire();
          } else if (key.getCode() == KeyCode.ENTER && main != null) {
            main.fire();
          }
        });
  }

  /** At most this wide; it is 480 otherwise. */
  public Sheet width(double width) {
    box.setMaxWidth(width);
    return this;
  }

  /** As large as the window allows. */
  public Sheet large() {
    box.setMaxSize(1500, 960);
    return this;
  }

  /** Hides the window's content, and cannot be dismissed. */
  public Sheet locking() {
    Controls.when(new SimpleBooleanProperty(false), cancel);
    veil.getStyleClass().add(LOCKING);
    return this;
  }

  /** Keeps the main button disabled until this is true. Call it before adding that button. */
  public Sheet readyWhen(ObservableValue<Boolean> condition) {
    ready = condition;
    return this;
  }

  /** The main button, which closes the sheet and then acts. */
  public Sheet action(String text, Runnable action) {
    return main(
        text,
        () -> {
          close();
          action.run();
        });
  }

  /**
   * The main button, for background work. The supplier reads the fields on the FX thread. The sheet
   * closes when the work succeeds, and otherwise stays, with the reason.
   */
  public <T> Sheet submit(String text, Supplier<Work<T>> work, Consumer<T> done) {
    return main(
        text,
        () -> {
          problem.setText("");
          Work<T> read;
          try {
            read = work.get();
          } catch (IllegalArgumentException e) {
            problem.setText(Advice.on(e));
            return;
          }
          Job job =
              shell
                  .tasks()
                  .quick(
                      text,
                      read,
                      result -> {
                        close();
                        done.accept(result);
                      });
          job.onFailure(failure -> problem.setText(Advice.on(failure)));
          busy.bind(job.active());
        });
  }

  /** A further button, at the left. */
  public Sheet extra(Node button) {
    buttons.getChildren().addFirst(button);
    return this;
  }

  /** Runs when the sheet closes, in whatever way. */
  public Sheet onClose(Runnable action) {
    onClose = action;
    return this;
  }

  public void show() {
    cancel.setText(main == null ? "Close" : "Cancel");
    // What arrives while the window is locked waits behind the lock.
    List<Node> open = shell.sheets().getChildren();
    open.add(shell.locked() ? open.size() - 1 : open.size(), veil);
    focusBefore = veil.getScene() == null ? null : veil.getScene().getFocusOwner();
    veil.applyCss();
    focus(open.getLast());
  }

  public void close() {
    if (shell.sheets().getChildren().remove(veil)) {
      if (focusBefore != null) {
        focusBefore.requestFocus();
      }
      onClose.run();
    }
  }

  /** Puts the caret in a sheet's first empty field, or else the focus on the sheet itself. */
  static void focus(Node veil) {
    veil.lookupAll(".text-input").stream()
        .filter(node -> node instanceof TextInputControl f && f.isEditable() && !f.isDisabled())
        .sorted(Comparator.comparing(node -> ((TextInputControl) node).getLength() > 0))
        .findFirst()
        .orElse(veil)
        .requestFocus();
  }

  private Sheet main(String text, Runnable action) {
    Button button = Controls.styled(Controls.button(text, action), Styles.ACCENT);
    ObservableValue<Boolean> valid = ready;
    button
        .disableProperty()
        .bind(Bindings.createBooleanBinding(() -> busy.get() || !valid.getValue(), busy, valid));
    buttons.getChildren().add(button);
    main = button;
    return this;
  }
}
