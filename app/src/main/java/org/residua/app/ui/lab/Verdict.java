package org.residua.app.ui.lab;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** The answer in a tinted box, in the words of the report. */
public final class Verdict extends VBox {
  public Verdict(MrdResult result) {
    super(3);
    Tone tone = CaseWords.tone(result.category());
    Label title = Controls.paragraph(ResultWording.title(result.category()), "subheading");
    title.setGraphic(new FontIcon(tone.icon()));
    title.setGraphicTextGap(7);
    getStyleClass().addAll("verdict", tone.style());
    getChildren().add(title);
    add(CaseWords.level(result), "figure");
    add(ResultWording.standing(result), "strong");
    add(ResultWording.detail(result), "small");
    setAccessibleText(ResultWording.headline(result));
  }

  private void add(String text, String style) {
    if (!text.isEmpty()) {
      getChildren().add(Controls.paragraph(text, style));
    }
  }
}
