package org.residua.app.ui.sign;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.signing.Interpretation.Part;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.lab.OpenSpecimen;

/** One part of the interpretation: drafted from the cells until the reviewer changes it. */
final class PassageEditor extends VBox {
  private static final int SHOWN_OF_PHRASE = 70;

  private final Workspace workspace;
  private final Editing editing;
  private final Part part;
  private final TextArea text = new TextArea();
  private final MenuButton phrases = new MenuButton("Phrases");
  private final Button redraft;
  private final VBox stale;

  /** The action moves the focus on, as Tab does elsewhere. */
  PassageEditor(Workspace workspace, Editing editing, Part part, Runnable next) {
    super(2);
    this.workspace = workspace;
    this.editing = editing;
    this.part = part;
    String name = part.title().toLowerCase(Locale.ROOT);
    text.setWrapText(true);
    text.setPrefRowCount(part == Part.PHENOTYPE ? 5 : 3);
    text.setMinHeight(USE_PREF_SIZE);
    text.setAccessibleText(part.title());

    text.textProperty().subscribe((_, typed) -> typed(typed));
    text.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.TAB && !key.isShiftDown()) {
            next.run();
            key.consume();
          }
        });
    redraft =
        Controls.iconButton(
            "Redraft the " + name + " from the cells",
            Feather.ROTATE_CCW,
            () -> editing.now().ifPresent(now -> editing.write(part, now.drafted().of(part))));
    Controls.styled(phrases, "flat", "small").setAccessibleText("Phrases for the " + name);
    Button keep =
        Controls.button(
            "Keep the " + name + " as written", () -> editing.write(part, text.getText()));
    stale =
        new VBox(
            4,
            Controls.callout(
                "Written before the result, the patient or an earlier result changed. Is it still"
                    + " right?",
                Tone.CAUTION),
            keep);
    getChildren()
        .addAll(
            Controls.row(
                Controls.label(part.title(), "strong"), Controls.spacer(), redraft, phrases),
            text,
            stale);
    editing.shown().subscribe(this::show);
  }

  void focus() {
    text.requestFocus();
  }

  void offer(List<String> saved) {
    phrases
        .getItems()
        .setAll(
            saved.stream()
                .map(phrase -> Controls.item(shortened(phrase), () -> insert(phrase)))
                .toList());
    if (!saved.isEmpty()) {
      phrases.getItems().add(new SeparatorMenuItem());
    }
    phrases
        .getItems()
        .add(
            Controls.item(
                "Save or remove phrases…",
                () ->
                    PhraseSheet.show(
                        workspace,
                        text.getSelectedText().isBlank() ? text.getText() : text.getSelectedText(),
                        saved)));
  }

  /** Text that only fills the field is not the reviewer's word on a stale part. */
  private void typed(String words) {
    if (editing.now().filter(now -> !now.words().of(part).equals(words.strip())).isPresent()) {
      editing.write(part, words);
    }
  }

  private void insert(String phrase) {
    if (!text.isFocused() && text.getCaretPosition() == 0) {
      text.end();
    }
    String before = text.getText(0, text.getSelection().getStart());
    text.replaceSelection((before.isEmpty() || before.matches("(?s).*\\s") ? "" : " ") + phrase);
    text.requestFocus();
  }

  private void show(Optional<OpenSpecimen> shown) {
    boolean allowed = editing.allowed();
    text.setEditable(allowed);
    phrases.setDisable(!allowed);
    redraft.setVisible(
        allowed && shown.flatMap(now -> now.record().interpretation().passage(part)).isPresent());
    stale.setVisible(allowed && shown.filter(now -> now.stale().contains(part)).isPresent());
    stale.setManaged(stale.isVisible());
    shown
        .map(now -> now.words().of(part))
        .filter(words -> !words.equals(text.getText().strip()))
        .ifPresent(text::setText);
  }

  private static String shortened(String phrase) {
    String line = phrase.replaceAll("\\s+", " ");
    return line.length() > SHOWN_OF_PHRASE ? line.substring(0, SHOWN_OF_PHRASE) + "…" : line;
  }
}
